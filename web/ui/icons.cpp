#include "ui/icons.hpp"

#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <vector>

namespace evodoku::ui {
namespace {

/// Draws around a centre.
struct Pen {
  static constexpr float kWidth = 1.75F;
  const Painter& paint;
  Point centre;
  Colour colour;
  float flip = 1;

  Point at(Point p) const { return {centre.x + p.x * flip, centre.y + p.y}; }
  std::vector<Point> all(std::initializer_list<Point> points) const {
    std::vector<Point> moved;
    for (const Point p : points) moved.push_back(at(p));
    return moved;
  }

  void line(std::initializer_list<Point> points) const { paint.line(all(points), colour, kWidth); }
  void shape(std::initializer_list<Point> points) const { paint.polygon(all(points), colour); }
  void bar(Rect r) const { paint.fill({centre.x + r.x, centre.y + r.y, r.w, r.h}, colour, 1); }
  void frame(float half) const {
    paint.outline({centre.x - half, centre.y - half, 2 * half, 2 * half}, colour, 3.5F, kWidth);
  }
  void dots(std::initializer_list<Point> points, float radius) const {
    for (const Point p : points) paint.disc(at(p), radius, colour);
  }
  /// Angles are in turns, clockwise from the right.
  void arc(Point middle, float radius, float from, float to) const {
    std::array<Point, 21> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const float angle =
          std::lerp(from, to, static_cast<float>(i) / 20) * 2 * std::numbers::pi_v<float>;
      points[i] = at({middle.x + radius * std::cos(angle), middle.y + radius * std::sin(angle)});
    }
    paint.line(points, colour, kWidth);
  }
};

}  // namespace

void draw_icon(const Painter& paint, Icon icon, Point centre, Colour colour) {
  const float flip = icon == Icon::redo || icon == Icon::right ? -1 : 1;
  const Pen pen = {paint, {paint.snap(centre.x), paint.snap(centre.y)}, colour, flip};
  switch (icon) {
    case Icon::none: break;
    case Icon::play: pen.shape({{-5, -7.5F}, {7.5F, 0}, {-5, 7.5F}}); break;
    case Icon::sliders:
      pen.line({{-8, -4}, {8, -4}});
      pen.line({{-8, 4}, {8, 4}});
      pen.dots({{-3, -4}, {3, 4}}, 3);
      break;
    case Icon::tree:
      pen.line({{-7, -6}, {0, -6}, {0, 6}, {-7, 6}});
      pen.line({{0, 0}, {6, 0}});
      pen.dots({{-7, -6}, {-7, 6}, {6, 0}}, 2.5F);
      break;
    case Icon::bulb:
      pen.arc({0, -2.5F}, 6, 0.33F, 1.17F);
      pen.line({{-3, 2.5F}, {-3, 5.5F}, {3, 5.5F}, {3, 2.5F}});
      pen.line({{-2, 8.5F}, {2, 8.5F}});
      break;
    case Icon::camera:
      pen.line({{0, 7},
                {-8.5F, 7},
                {-8.5F, -4},
                {-4.5F, -4},
                {-3, -7},
                {3, -7},
                {4.5F, -4},
                {8.5F, -4},
                {8.5F, 7},
                {0, 7}});
      pen.arc({0, 1}, 3, 0, 1);
      break;
    case Icon::blank: pen.line({{-7, 0}, {-7, 5}, {7, 5}, {7, 0}}); break;
    case Icon::box: pen.line({{0, -5}, {5, -5}, {5, 5}, {-5, 5}, {-5, -5}, {0, -5}}); break;
    case Icon::pause:
      pen.bar({-6, -7, 4, 14});
      pen.bar({2, -7, 4, 14});
      break;
    case Icon::step:
      pen.shape({{-7, -6.5F}, {3, 0}, {-7, 6.5F}});
      pen.bar({4, -6.5F, 3, 13});
      break;
    case Icon::reset:
      pen.arc({0, 0}, 7, -0.42F, 0.45F);
      pen.line({{-7, -8}, {-7, -3}, {-2, -3}});
      break;
    case Icon::dice:
      pen.frame(8);
      pen.dots({{-3.3F, -3.3F}, {0, 0}, {3.3F, 3.3F}}, 1.4F);
      break;
    case Icon::bolt:
      pen.shape({{2, -9}, {1, 1.5F}, {-6.5F, 1.5F}});
      pen.shape({{-1, -1.5F}, {6.5F, -1.5F}, {-2, 9}});
      break;
    case Icon::grid:
      pen.frame(8);
      pen.line({{0, -7.5F}, {0, 7.5F}});
      pen.line({{-7.5F, 0}, {7.5F, 0}});
      break;
    case Icon::share:
      pen.line({{-7, 0}, {-7, 7}, {7, 7}, {7, 0}});
      pen.line({{0, 3}, {0, -7}});
      pen.line({{-4, -3.5F}, {0, -7.5F}, {4, -3.5F}});
      break;
    case Icon::more: pen.dots({{-6, 0}, {0, 0}, {6, 0}}, 1.8F); break;
    case Icon::close:
      pen.line({{-5.5F, -5.5F}, {5.5F, 5.5F}});
      pen.line({{-5.5F, 5.5F}, {5.5F, -5.5F}});
      break;
    case Icon::check: pen.line({{-6, 0.5F}, {-2, 4.5F}, {6, -4.5F}}); break;
    case Icon::down: pen.line({{-4.5F, -2}, {0, 2.5F}, {4.5F, -2}}); break;
    case Icon::up: pen.line({{-4.5F, 2}, {0, -2.5F}, {4.5F, 2}}); break;
    case Icon::left:
    case Icon::right: pen.line({{2.5F, -5}, {-2.5F, 0}, {2.5F, 5}}); break;
    case Icon::undo:
    case Icon::redo:
      pen.line({{-3, -7}, {-7, -3}, {-3, 1}});
      pen.line({{-6.5F, -3}, {2, -3}});
      pen.arc({2, 2}, 5, -0.25F, 0.25F);
      pen.line({{2, 7}, {-2, 7}});
      break;
    case Icon::erase:
      pen.line({{2, -6}, {9, -6}, {9, 6}, {-4, 6}, {-9, 0}, {-4, -6}, {2, -6}});
      pen.line({{-0.5F, -2.5F}, {4.5F, 2.5F}});
      pen.line({{-0.5F, 2.5F}, {4.5F, -2.5F}});
      break;
    case Icon::pencil:
      pen.line(
          {{0, -3.5F}, {3.5F, -7}, {7, -3.5F}, {-2.5F, 6}, {-6.5F, 6.5F}, {-6, 2.5F}, {0, -3.5F}});
      break;
    case Icon::plus: pen.line({{0, -6}, {0, 6}}); [[fallthrough]];
    case Icon::minus: pen.line({{-6, 0}, {6, 0}}); break;
    case Icon::eye:
      pen.arc({0, 4.5F}, 10, -0.425F, -0.075F);
      pen.arc({0, -4.5F}, 10, 0.075F, 0.425F);
      pen.dots({{0, 0}}, 2.4F);
      break;
  }
}

void draw_logo(const Painter& paint, const Rect& rect, const Theme& theme) {
  paint.fill(rect, theme.accent, rect.w * 0.22F);
  const float step = rect.w * 0.25F;
  for (int column = 0; column < 3; ++column) {
    for (int row = 0; row < 3; ++row) {
      const Rect cell = {rect.x + step * (0.625F + static_cast<float>(column)),
                         rect.y + step * (0.625F + static_cast<float>(row)), step * 0.75F,
                         step * 0.75F};
      paint.fill(cell, theme.on_accent.faded(row + column >= 2 ? 1 : 0.3F), step * 0.15F);
    }
  }
}

}  // namespace evodoku::ui
