#pragma once

#include <vector>

#include "formats/line_kind.hpp"

namespace evodoku {

/// Among lines that were lists, puts each large grid in the place of its one list or of its rows.
void join_large_lists(std::vector<Line>& lines);

}  // namespace evodoku
