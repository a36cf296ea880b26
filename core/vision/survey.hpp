#pragma once

#include <vector>

#include "vision/lattice.hpp"

namespace evodoku::vision {

/// What the picture shows along one side of a cell.
struct Side {
  /// How far a line there stands out, in levels of grey.
  float depth = 0;
  /// The same, summed across the line. A box's is heavier.
  float weight = 0;
  /// How far it is from where it was expected, in cells.
  float offset = 0;
  /// From 0 to 1.
  float evidence = 0;
};

/// Looks for the lines that a lattice implies, in and around it.
class Survey {
 public:
  Survey(const Pyramid& picture, const Lattice& lattice, Lines lines, int margin);

  /// The block that it covers. Its cells are counted from `origin()`.
  const Mesh& mesh() const { return mesh_; }
  Point origin() const { return origin_; }

  /// Part `along` of an upright line or a level one. Outside the block there is nothing.
  Side side(bool upright, int line, int along) const;
  /// The cells with lines all round them, placed by those lines.
  Lattice closed_cells() const;

 private:
  Point origin_;
  Mesh mesh_;
  std::vector<Side> upright_;
  std::vector<Side> level_;
};

}  // namespace evodoku::vision
