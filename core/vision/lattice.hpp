#pragma once

#include <span>
#include <vector>

#include "vision/mesh.hpp"
#include "vision/tiles.hpp"

namespace evodoku::vision {

/// The centres of some cells of one grid.
using Lattice = std::vector<Anchor>;

/// Groups of like tiles that lie side by side, the most numerous first.
std::vector<Lattice> find_lattices(std::span<const Tile> tiles);

}  // namespace evodoku::vision
