#pragma once

#include <optional>
#include <string>

#include "ui/grid_look.hpp"

namespace evodoku::ui {

/// A picture of a grid, which screen readers get as a table.
GridFrame grid_picture(Ui& ui, const Rect& square, const std::string& label, const GridLook& look);

/// A grid on which a cell can be chosen by pointer or arrow keys. It is the largest square in
/// `room`; zoomed, it fills that, and dragging pans. Returns a newly chosen cell.
std::optional<int> grid_view(Ui& ui, const Rect& room, const std::string& label,
                             const GridLook& look, bool zoomed = false);

}  // namespace evodoku::ui
