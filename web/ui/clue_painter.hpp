#pragma once

#include <span>

#include "sudoku/drawing.hpp"
#include "ui/grid_look.hpp"

namespace evodoku::ui {

/// One layer of a variant's drawing.
void paint_shapes(Ui& ui, const GridFrame& frame, std::span<const Shape> shapes);

}  // namespace evodoku::ui
