#pragma once

#include <algorithm>
#include <limits>

// The page is laid out in CSS pixels. Only the painter and the pointer know of device pixels.

namespace evodoku::ui {

struct Point {
  float x = 0;
  float y = 0;
};

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

  Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  Rect inset(float d) const { return inset(d, d); }
  Rect centred(float width, float height) const { return inset((w - width) / 2, (h - height) / 2); }

  Rect overlap(const Rect& other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
            std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
  }

  /// Part `index` of `count` equal ones, side by side with gaps between.
  Rect part(int index, int count, float gap = 0) const {
    const float step = (w + gap) / static_cast<float>(count);
    return {x + step * static_cast<float>(index), y, step - gap, h};
  }

  // Each removes a strip, and then a gap, and returns the strip.
  Rect cut_left(float width, float gap = 0) {
    const Rect strip = {x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }
  Rect cut_top(float height, float gap = 0) {
    const Rect strip = {x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }

  bool operator==(const Rect&) const = default;
};

/// Whether a screen of this shape has its parts side by side.
inline bool is_landscape(const Rect& area) { return area.w >= 560 && area.w >= area.h * 1.05F; }

/// Hands out rows from the top down.
struct Column {
  float x = 0;
  float y = 0;
  float w = 0;
  /// Where there is one, pictures shrink so as to end above it.
  float floor = std::numeric_limits<float>::infinity();

  static Column in(const Rect& rect) { return {rect.x, rect.y, rect.w}; }
  bool has_floor() const { return floor < std::numeric_limits<float>::infinity(); }
  float room() const { return floor - y; }

  Rect row(float height, float gap = 0) {
    const Rect rect = {x, y, w, height};
    y += height + gap;
    return rect;
  }
  void gap(float height) { y += height; }
};

}  // namespace evodoku::ui
