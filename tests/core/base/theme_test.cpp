#include "base/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

// axe cannot see into a canvas, so contrast is checked here, by WCAG 2's formula.

namespace evodoku::test {
namespace {

using Rgb = std::array<double, 3>;

Rgb over(Colour top, const Rgb& below = {}) {
  Rgb mixed{};
  for (int i = 0; i < 3; ++i)
    mixed[i] = std::lerp(below[i], (top.rgb >> (16 - 8 * i) & 255) / 255.0, double{top.alpha});
  return mixed;
}

double luminance(const Rgb& colour) {
  const auto linear = [](double c) {
    return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
}

double contrast(Colour mark, const Rgb& surface) {
  const double one = luminance(over(mark, surface)) + 0.05;
  const double other = luminance(surface) + 0.05;
  return std::max(one, other) / std::min(one, other);
}

}  // namespace

TEST_CASE("the contrast formula gives WCAG's own figures") {
  CHECK(std::abs(contrast({0x000000}, over({0xFFFFFF})) - 21) < 1e-9);
  CHECK(contrast({0x767676}, over({0xFFFFFF})) > 4.5);
  CHECK(contrast({0x777777}, over({0xFFFFFF})) < 4.5);
}

TEST_CASE("both themes meet WCAG AA") {
  const Theme theme = GENERATE(kLight, kDark);
  const Rgb card = over(theme.card);
  for (const Rgb& surface :
       {card, over(theme.page), over(theme.well), over(theme.accent.faded(Theme::kTint), card),
        over(theme.alert.faded(Theme::kTint), card)}) {
    for (const Colour text : {theme.ink, theme.muted, theme.accent, theme.alert}) {
      CAPTURE(surface, text.rgb);
      CHECK(contrast(text, surface) >= 4.5);
    }
  }
  CHECK(contrast(theme.on_accent, over(theme.accent)) >= 4.5);
  CHECK(contrast(theme.ink, over(theme.accent.faded(theme.strongest_heat), over(theme.well))) >=
        4.5);
  for (const Colour series : theme.series) {
    CHECK(contrast(series, card) >= 4.5);
    CHECK(contrast(theme.ink, over(series.faded(Theme::kTint), card)) >= 4.5);
  }
  CHECK(contrast(theme.outline, card) >= 3);
  CHECK(contrast(theme.outline, over(theme.page)) >= 3);
}

}  // namespace evodoku::test
