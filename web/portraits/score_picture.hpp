#pragma once

#include <optional>

#include "app/app.hpp"

namespace evodoku {

/// A grid with each row's and column's score in its margins, the boxes' scores, and their sum.
/// Returns the unit that a press picked: by its score, or on the grid one of the same kind as
/// `unit`.
std::optional<int> score_picture(ui::Ui& ui, ui::Column& column, const Run& run, GenesView genes,
                                 std::optional<int> unit);

}  // namespace evodoku
