#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "sudoku/puzzle.hpp"

// The reader reads all of these back, except the picture. `grid` has a digit or a blank for each
// cell: a puzzle's givens, or its solution.

namespace evodoku {

/// One symbol a cell, with no line end. A comment follows if the boxes are not the default shape.
std::string write_line(BoxShape shape, GridView grid);

/// Rows of symbols in a frame that shows the boxes.
std::string write_grid(BoxShape shape, GridView grid);

/// A picture to print, 170 mm wide. Givens are bold, and the other digits of `grid` light.
std::string write_svg(const Puzzle& puzzle, GridView grid, std::string_view title = {});

/// These sites take only 9x9 puzzles.
Result<std::string> sudokuwiki_link(const Puzzle& puzzle);
Result<std::string> sudoku_exchange_link(const Puzzle& puzzle);

}  // namespace evodoku
