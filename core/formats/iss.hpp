#pragma once

#include <optional>
#include <string_view>

#include "formats/imported.hpp"

// The strings of Interactive Sudoku Solver: ".Type~argument~cell~cell" for each constraint, with no
// type for the givens.

namespace evodoku {

/// Such a string, bare or after "q=" in a link. Nothing for any other word.
std::optional<Result<Imported>> read_iss(std::string_view word);

// The same over several lines, as a Passage.
bool extends_iss(const TextLines& lines, std::string_view line);
std::optional<Result<Imported>> read_iss_lines(const TextLines& lines);

}  // namespace evodoku
