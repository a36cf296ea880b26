#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "base/theme.hpp"
#include "ui/bitmap.hpp"
#include "ui/fonts.hpp"
#include "ui/lettering.hpp"
#include "ui/rect.hpp"

namespace evodoku::ui {

enum class Align : std::uint8_t { left, centre, right };

/// Draws in CSS pixels onto the current window, snapping edges to device pixels so that they are
/// sharp at any ratio.
class Painter {
 public:
  void prepare(float scale) {
    scale_ = scale;
    fonts_.prepare(scale);
    lettering_.prepare(scale);
  }
  void forget_textures() {
    fonts_.forget_textures();
    ++context_;
  }

  /// Device pixels in a CSS pixel.
  float scale() const { return scale_; }
  /// The nearest length that is a whole number of device pixels.
  float snap(float length) const;
  ImVec2 to_device(Point point) const;

  void fill(const Rect& rect, Colour colour, float radius = 0) const;
  void outline(const Rect& rect, Colour colour, float radius = 0, float thickness = 1) const;
  void line(std::span<const Point> points, Colour colour, float thickness) const;
  void dashes(std::span<const Point> points, Colour colour, float thickness, float on,
              float off) const;
  /// The points go clockwise. Pieces that are not `smooth` can be put side by side without seams.
  void polygon(std::span<const Point> points, Colour colour, bool smooth = true) const;
  void disc(Point centre, float radius, Colour colour) const;
  void ring(Point centre, float radius, Colour colour, float thickness) const;
  void image(const Rect& rect, Bitmap& bitmap) const;

  float width(std::string_view text, Type type) const;
  /// One line, centred vertically, and cut with an ellipsis if it is too long.
  void text(const Rect& rect, std::string_view text, Type type, Colour colour,
            Align align = Align::left) const;
  /// The lines into which the text breaks at this width.
  std::vector<std::string_view> wrap(std::string_view text, Type type, float width) const;
  /// A grid's symbol or other ASCII, centred in its cell. `size` is the em.
  void symbol(const Rect& cell, std::string_view symbol, float size, bool bold, Colour colour);

 private:
  /// How many bytes fit in this width. At least one character always does.
  std::size_t fitting(std::string_view text, Type type, float room) const;

  float scale_ = 1;
  int context_ = 0;
  Fonts fonts_;
  /// Only a cache.
  mutable Lettering lettering_;
};

}  // namespace evodoku::ui
