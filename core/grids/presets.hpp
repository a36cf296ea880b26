#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "problem/settings_table.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

std::vector<Preset> sudoku_presets();
/// For a grid of this size, with no regard to memory.
Settings sudoku_preset(std::string_view name, int size);
/// What stands in for `memetic` on a large grid. It is no GA, but one grid under local search.
Settings lone_search(int size);

/// These settings with the next kind of logic that would do something for this puzzle, if any
/// would.
std::optional<Settings> with_more_logic(const Settings& settings, const Puzzle& puzzle);

}  // namespace evodoku
