#pragma once

#include <optional>
#include <string>

#include "ui/grid_look.hpp"

namespace evodoku::ui {

/// A picture of a grid, which screen readers get as a table.
GridFrame grid_picture(Ui& ui, const Rect& square, const std::string& label, const GridLook& look);

/// A drag from one cell, which is now well within another or the same.
struct GridStroke {
  int from = 0;
  int to = 0;
};

/// A grid on which a cell can be chosen by pointer or arrow keys. It is the largest square in
/// `room`; zoomed, it fills that, and dragging pans. Returns a newly chosen cell. With `stroke`, a
/// drag across an unzoomed grid is reported there.
std::optional<int> grid_view(Ui& ui, const Rect& room, const std::string& label,
                             const GridLook& look, bool zoomed = false,
                             std::optional<GridStroke>* stroke = nullptr);

}  // namespace evodoku::ui
