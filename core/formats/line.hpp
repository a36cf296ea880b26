#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku {

/// One symbol of the canonical alphabet, in either case. It may be too large for a given grid.
std::optional<Digit> digit_of(char symbol);

/// Reads the canonical form: one symbol a cell, 1-9 then A onward, with '.' or '0' for a blank.
/// The length gives the size, and without `shape` the boxes have that size's default shape.
Result<Puzzle> parse_line(std::string_view text, std::optional<BoxShape> shape = std::nullopt);

/// The same, though the givens may clash. In both, a variant's rules may come first: see code.hpp.
Result<Sheet> parse_sheet(std::string_view text, std::optional<BoxShape> shape = std::nullopt);
/// Cells alone. A large grid's are numbers, or packed.
Result<Grid> parse_cells(std::string_view text);

// Wording that the reader shares.

/// "9x9".
std::string dimensions(int size);
Error wrong_length(std::size_t cells);
Error stray_symbol(char32_t code, const std::string& place);

}  // namespace evodoku
