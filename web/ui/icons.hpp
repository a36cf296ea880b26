#pragma once

#include <cstdint>

#include "ui/painter.hpp"

namespace evodoku::ui {

enum class Icon : std::uint8_t {
  none,
  play,
  pause,
  step,
  reset,
  dice,
  bolt,
  grid,
  share,
  more,
  close,
  check,
  down,
  up,
  left,
  right,
  undo,
  redo,
  erase,
  pencil,
  plus,
  minus,
  eye,
  sliders,
  tree,
  bulb,
  blank,
  camera,
  box,
};

/// About 18 pixels across.
void draw_icon(const Painter& paint, Icon icon, Point centre, Colour colour);

/// The project's mark, as in assets/icon.svg.
void draw_logo(const Painter& paint, const Rect& rect, const Theme& theme);

}  // namespace evodoku::ui
