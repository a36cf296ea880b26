#pragma once

#include <optional>
#include <string_view>

#include "formats/imported.hpp"

// The forms in which forums pass killers round.

namespace evodoku {

/// JSudoku's "3x3::k:3328:2817:...", or SumoCue's "SumoCueV1=13J0=11J0+1J0...". Nothing for any
/// other word.
std::optional<Result<Imported>> read_killer_code(std::string_view word);
/// One symbol a cell: its cage's sum, or an arrow towards that, as in "S<J<<O<<KJ^<<^...".
std::optional<Result<Imported>> read_short_killer(std::string_view word);

// As Passages: JSudoku's code broken over lines, and a grid of letters that mark the cages, with
// their sums below, as in "a=13 b=11".
bool extends_jsudoku(const TextLines& lines, std::string_view line);
std::optional<Result<Imported>> read_jsudoku_lines(const TextLines& lines);
bool extends_cage_map(const TextLines& lines, std::string_view line);
std::optional<Result<Imported>> read_cage_map(const TextLines& lines);

}  // namespace evodoku
