#pragma once

#include <vector>

#include "vision/mesh.hpp"
#include "vision/network.hpp"

namespace evodoku::vision {

/// Cuts a grid's cells out of the picture, as tools/camera/cells.py does for training.
class CellCutter {
 public:
  CellCutter(const Pyramid& picture, const Mesh& mesh);

  /// `mesh` is the same grid, any way up. `shift` is in cells.
  Patch cut(const Mesh& mesh, int cell, Point shift = {}, float zoom = 1) const;
  /// Whether the digits are lighter than the paper.
  bool is_dark() const { return dark_; }

 private:
  Patch grey(const Mesh& mesh, int cell, Point shift, float zoom) const;

  const Pyramid::Level& level_;
  bool dark_ = false;
  float usual_contrast_ = 0;
  float usual_paper_ = 0;
};

/// The eight ways up are those of Mesh::turned().
int way_up(const Network& network, const CellCutter& cutter, const Mesh& mesh);

/// Where it is unsure of a cell, it takes the mean of several looks.
std::vector<Opinion> read_cells(const Network& network, const CellCutter& cutter, const Mesh& mesh);

}  // namespace evodoku::vision
