#pragma once

#include <vector>

#include "vision/mesh.hpp"

namespace evodoku::vision {

/// The largest mark in the middle of a cell. Its lengths are in cells, and 0 if there is none.
struct Glyph {
  float height = 0;
  /// From the cell's centre.
  Point offset;
  float width = 0;
  /// The width of its strokes.
  float stroke = 0;
  /// Whether nothing else is written in the cell.
  bool alone = false;
};

std::vector<Glyph> measure_glyphs(const Pyramid& picture, const Mesh& mesh);

/// What part of each cell to look at, so that its digit is of a size that the network knows. The
/// grid may be any way up.
float zoom_for(const std::vector<Glyph>& glyphs);

}  // namespace evodoku::vision
