#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "sudoku/sheet.hpp"

// A variant as one word: its rules and then its cells, with '_' between, such as
// "diagonal_killer.3-1112.17-2131_0000...". docs/formats.md has the form. The rules come first, so
// that neither a cut nor an older release can take it for a plain puzzle.

namespace evodoku {

/// Empty for plain Sudoku, and else with the last '_'.
std::string write_rules(const Rules& rules, int size);
/// The rules and the givens, with `blank` for the other cells. A large grid is packed.
std::string write_code(const Sheet& sheet, char blank = '0');
/// Whether the word starts with the name of a rule.
bool names_a_rule(std::string_view word);
/// What follows the rules. Of any other word, all.
std::string_view cells_of_code(std::string_view code);
/// The rules of a code whose grid has this size. They are normalised and well formed.
Result<Rules> parse_rules(std::string_view code, int size);

}  // namespace evodoku
