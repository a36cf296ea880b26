#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "sudoku/sheet.hpp"

// A grid in a link. docs/formats.md specifies it.

namespace evodoku {

/// The keys of its puzzle.
std::vector<Parameter> puzzle_parameters(const Sheet& sheet);
/// How every link to a grid starts: with the version, the view, those keys and the entries.
std::vector<Parameter> sheet_parameters(const Sheet& sheet, std::string_view view = {});

/// Takes those keys. A key that names a rule is an error, since without it this would be another
/// puzzle.
Result<Puzzle> read_puzzle(std::vector<Parameter>& parameters, std::vector<std::string>& warnings);
/// Takes `unread` and `answer`.
Evidence read_evidence(std::vector<Parameter>& parameters, std::vector<std::string>& warnings);
/// The value of `entries`. Empty, with a warning, if it does not fit.
Grid read_entries(std::string_view cells, GridView givens, std::vector<std::string>& warnings);

}  // namespace evodoku
