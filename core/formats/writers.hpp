#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "sudoku/sheet.hpp"

// All are in the puzzle's own symbols, and the reader reads all but the picture back.

namespace evodoku {

/// The cells alone. Numbers have spaces between them.
std::string write_cells(GridView grid, const Symbols& symbols);
/// The same of a sheet, or a variant's code.
std::string write_word(const Sheet& sheet);
/// With no line end. A comment follows if the boxes are not the default shape.
std::string write_line(const Sheet& sheet);
/// Rows of symbols in a frame that shows the boxes. It cannot hold a variant's rules.
std::string write_grid(const Sheet& sheet);
/// A picture to print, 170 mm wide. Givens are bold, and entries light.
std::string write_svg(const Sheet& sheet, std::string_view title = {});

/// The same, to go within another SVG. `place` is its attributes x, y, width and height.
std::string write_svg_at(const std::string& place, const Sheet& sheet, std::string_view title);

/// These sites take only plain 9x9 puzzles.
Result<std::string> sudokuwiki_link(const Puzzle& puzzle);
Result<std::string> sudoku_exchange_link(const Puzzle& puzzle);

}  // namespace evodoku
