#include "ui/confetti.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/rng.hpp"

namespace evodoku::ui {

void confetti(Ui& ui, const Rect& rect, float& age) {
  constexpr float kSeconds = 2.4F;
  if (age > kSeconds || ui.reduced_motion()) return;
  age += ui.seconds_since_last_frame();
  ui.redraw();
  Rng rng(1);
  const auto share = [&] { return static_cast<float>(rng.below(1000)) / 1000; };
  // The air slows each piece, until it only sinks.
  const float flown = 1 - std::exp(-3.5F * age);
  for (std::size_t i = 0; i < 90; ++i) {
    const Point at = {rect.centre().x + (share() - 0.5F) * rect.w * flown,
                      rect.bottom() - rect.h * ((0.45F + 0.7F * share()) * flown - 0.2F * age)};
    const float angle = 20 * (share() - 0.5F) * age;
    const Point arm = {5 * std::cos(angle), 5 * std::sin(angle)};
    const Colour colour = ui.theme.series[i % ui.theme.series.size()];
    ui.paint.line(std::array{Point{at.x - arm.x, at.y - arm.y}, Point{at.x + arm.x, at.y + arm.y}},
                  colour.faded(std::min(1.0F, 2 * (kSeconds - age))), 5);
  }
}

}  // namespace evodoku::ui
