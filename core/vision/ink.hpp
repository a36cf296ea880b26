#pragma once

#include <span>
#include <vector>

#include "vision/mesh.hpp"
#include "vision/network.hpp"

namespace evodoku::vision {

/// For each cell, the chance that its digit is the player's and not a given. That goes by the hand,
/// by the colour of the ink and, in an app, by the shade of the cell.
std::vector<float> players_chances(const Image& rgba, const Mesh& mesh,
                                   std::span<const Opinion> opinions);

}  // namespace evodoku::vision
