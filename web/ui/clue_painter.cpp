#include "ui/clue_painter.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace evodoku::ui {

void paint_shapes(Ui& ui, const GridFrame& frame, std::span<const Shape> shapes) {
  const float step = frame.step;
  std::vector<Point> at;
  for (const Shape& shape : shapes) {
    const Colour colour = {colour_of(shape.ink, ui.theme.card.rgb == kDark.card.rgb)};
    const float size = std::max(shape.size * step, 1 / ui.paint.scale());
    at.clear();
    for (const Spot spot : shape.spots)
      at.push_back({frame.rect.x + spot.x * step, frame.rect.y + spot.y * step});
    switch (shape.kind) {
      case Shape::Kind::line:
        // Piece by piece, for round corners.
        for (std::size_t i = 0; i < at.size(); ++i) {
          ui.paint.disc(at[i], size / 2, colour);
          if (i > 0) ui.paint.line(std::array{at[i - 1], at[i]}, colour, size);
        }
        break;
      case Shape::Kind::dashes:
        ui.paint.dashes(at, colour.faded(0.8F), size, std::max(2.0F, step / 12),
                        std::max(1.5F, step / 16));
        break;
      case Shape::Kind::disc: ui.paint.disc(at[0], size / 2, colour); break;
      case Shape::Kind::box:
        ui.paint.fill({at[0].x, at[0].y, at[1].x - at[0].x, at[1].y - at[0].y}, colour);
        break;
      case Shape::Kind::text:
        ui.paint.symbol({at[0].x, at[0].y, 0, 0}, shape.text, size, true, colour);
        break;
    }
  }
}

}  // namespace evodoku::ui
