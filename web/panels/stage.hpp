#pragma once

#include <functional>

#include "ui/ui.hpp"

namespace evodoku {

/// The parts of a view that is built around one large grid.
struct Stage {
  const char* id;
  std::function<void(ui::Column&)> above;
  std::function<void(const ui::Rect&)> grid;
  /// The grid's own controls.
  std::function<void(ui::Column&)> below;
  /// The room to keep for `above` and `below`.
  float reserve;
  std::function<void(ui::Column&)> beside;
};

/// Side by side where the screen is wide, stacked in portrait. On a phone held sideways the grid
/// has its side to itself.
void lay_out(ui::Ui& ui, const ui::Rect& area, const Stage& stage);

}  // namespace evodoku
