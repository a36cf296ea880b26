#pragma once

#include <vector>

#include "sudoku/geometry.hpp"
#include "vision/mesh.hpp"

namespace evodoku::vision {

/// A grid in a picture. Which way up it is has yet to be found.
struct Located {
  Mesh mesh;
  /// The share of its inner lines that were seen.
  float fit = 0;
  /// For a 6x6: how much the heavy lines speak for boxes of 2 rows by 3 columns, from -1 to 1.
  float wide_boxes = 0;
  /// Its lines seem to go on, so only a sound puzzle in it can show that it is a whole grid.
  bool may_be_part = false;
  /// How like a Sudoku it looks, whatever its size.
  float merit = 0;
};

struct Sighting {
  /// The likeliest to be the one that is meant comes first.
  std::vector<Located> grids;
  bool saw_larger_grid = false;
};

Sighting find_grids(const Pyramid& picture);

/// The size that fits these corners best, drawn to its lines.
Located grid_within(const Pyramid& picture, const Corners& corners);

}  // namespace evodoku::vision
