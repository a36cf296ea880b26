#include "ui/qr_view.hpp"

#include <algorithm>
#include <cmath>

namespace evodoku::ui {

void qr_view(Ui& ui, const Rect& square, const std::string& label, std::string_view modules) {
  constexpr float kQuietZone = 4;
  const auto side = static_cast<std::size_t>(std::sqrt(modules.size()));
  const auto count = static_cast<float>(side);
  const float step =
      std::max(1.0F, std::floor(square.w * ui.paint.scale() / (count + 2 * kQuietZone))) /
      ui.paint.scale();
  const Rect code = square.centred(step * count, step * count);
  const Point corner = {ui.paint.snap(code.x), ui.paint.snap(code.y)};
  ui.paint.fill(square, Colour{0xFFFFFF}, 8);
  for (std::size_t y = 0; y < side; ++y) {
    const std::string_view row = modules.substr(y * side, side);
    for (std::size_t from = row.find('1'); from < side;) {
      const std::size_t to = std::min(side, row.find('0', from));
      ui.paint.fill(
          {corner.x + step * static_cast<float>(from), corner.y + step * static_cast<float>(y),
           step * static_cast<float>(to - from), step},
          Colour{0});
      from = row.find('1', to);
    }
  }
  ui.add({.role = "image", .label = label, .rect = square});
}

}  // namespace evodoku::ui
