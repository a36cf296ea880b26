#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "formats/line_kind.hpp"

// The part of assembling a grid that goes across: which cells of each row belong to it.

namespace evodoku {

using Rows = std::span<const Line* const>;

/// The size of the grid that starts with these rows. `height` is how many lines stand together.
int grid_size_for(Rows rows, int height);

/// Whether the row only numbers or letters the columns.
bool is_column_header(const Line& row);

/// The cells of `size` rows, without row labels and a spreadsheet's margins.
Result<Tokens> join_rows(Rows rows, int size, std::vector<std::string>& warnings);

}  // namespace evodoku
