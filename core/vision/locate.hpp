#pragma once

#include <optional>
#include <vector>

#include "vision/mesh.hpp"

namespace evodoku::vision {

/// A fit that leaves no need to look again.
constexpr float kClearFit = 0.93F;

/// A grid in a picture. Which way up it is has yet to be found.
struct Located {
  Mesh mesh;
  /// The share of its inner lines that were seen.
  float fit = 0;

  /// Its lines seem to go on, or a corner is out of the picture. Only a sound puzzle in it can show
  /// that it is a whole grid.
  bool may_be_part = false;
  /// How like a Sudoku it looks, whatever its size.
  float merit = 0;
};

/// A block of cells, whether or not it could be a Sudoku.
struct Extent {
  int columns = 0;
  int rows = 0;
  /// Whether it runs to the picture's edge.
  bool cut_off = false;
};

struct Sighting {
  /// The likeliest to be the one that is meant comes first.
  std::vector<Located> grids;
  /// The largest block that was seen.
  std::optional<Extent> extent;
};

Sighting find_grids(const Pyramid& picture);

/// The size that fits these corners best, drawn to its lines.
Located grid_within(const Pyramid& picture, const Corners& corners);

}  // namespace evodoku::vision
