#pragma once

#include <vector>

#include "formats/line_kind.hpp"
#include "sudoku/digits.hpp"

namespace evodoku {

inline bool is_long_list(const Line& line) { return std::ssize(line.cells) > kMaxSize; }

/// Among lines that were lists, puts each large grid in the place of its one list or of its rows.
void join_large_lists(std::vector<Line>& lines);

}  // namespace evodoku
