#pragma once

#include <array>
#include <cstdint>

// The colours of the canvas, of exported pictures and, through tools/bundle.js, of shell.html.

namespace evodoku {

struct Colour {
  /// 0xRRGGBB.
  std::uint32_t rgb = 0;
  float alpha = 1;

  constexpr Colour faded(float opacity) const { return {rgb, alpha * opacity}; }
};

/// Text colours reach 4.5:1 on every surface that they are used on, and outlines 3:1.
struct Theme {
  Colour page;
  Colour card;
  /// A quiet fill: tracks, hovered rows.
  Colour well;
  Colour hairline;
  Colour outline;
  Colour ink;
  Colour muted;
  Colour accent;
  Colour on_accent;
  Colour alert;
  /// Lines of a chart, and the two parents, starting with the accent. The hues are Okabe and Ito's,
  /// which colour-blind readers can tell apart, adjusted for contrast.
  std::array<Colour, 6> series;
  /// The strongest tint of accent under ink, for a heat map.
  float strongest_heat = 0;

  /// The strongest tint of accent or alert that text may stand on.
  static constexpr float kTint = 0.2F;
};

constexpr Theme kLight = {
    .page = {0xF6F5F0},
    .card = {0xFFFFFF},
    .well = {0xECEBE4},
    .hairline = {0xDCDBD3},
    .outline = {0x858A86},
    .ink = {0x1B2220},
    .muted = {0x565F5B},
    .accent = {0x066A5B},
    .on_accent = {0xFFFFFF},
    .alert = {0xA8340A},
    .series = {{{0x066A5B}, {0xA86400}, {0x1F66B5}, {0xB0417E}, {0x55504A}, {0x7350C4}}},
    .strongest_heat = 0.62F};

constexpr Theme kDark = {
    .page = {0x101514},
    .card = {0x19201E},
    .well = {0x252E2B},
    .hairline = {0x303A37},
    .outline = {0x74807B},
    .ink = {0xE9EEEC},
    .muted = {0xA5B0AC},
    .accent = {0x5AD6BB},
    .on_accent = {0x06231D},
    .alert = {0xFFA37D},
    .series = {{{0x5AD6BB}, {0xF0B23E}, {0x74B4F5}, {0xEE93C3}, {0xC9C4BA}, {0xB7A0F5}}},
    .strongest_heat = 0.4F};

}  // namespace evodoku
