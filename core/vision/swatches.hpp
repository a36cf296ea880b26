#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "vision/mesh.hpp"

namespace evodoku::vision {

/// The colours in the middle of a cell.
struct Swatch {
  Rgb paper = {};
  Rgb ink = {};
  /// The ink as the whole digit shows it. JPEG smears a colour beyond a thin stroke.
  Rgb gathered = {};
  /// How much the paper's grey varies. In a screenshot it does not.
  float grain = 0;
  /// These two are for the reader of digits to fill in.
  bool inked = false;
  /// The chance, for a digit.
  float printed = 0;

  float contrast() const { return std::abs(grey_of(ink) - grey_of(paper)); }
  bool glows() const { return grey_of(ink) > grey_of(paper); }
};

/// What else is drawn in the cells, and must not be taken for a digit's ink.
struct Clutter {
  bool sums = false;
  bool diagonals = false;
};

std::vector<Swatch> swatches_of(const Image& rgba, const Mesh& mesh, Clutter clutter);

/// Whether the paper is as even as only a screen's is.
bool is_screenshot(std::span<const Swatch> swatches);

/// What is left of a colour without its grey.
Rgb tint_of(Rgb colour);

}  // namespace evodoku::vision
