#pragma once

#include <span>
#include <vector>

#include "vision/swatches.hpp"

// The quieter ways in which an app tells the player's digits from the givens.

namespace evodoku::vision {

/// For each cell, log odds that its digit is the player's, if the givens are shaded. Otherwise
/// none.
std::vector<float> odds_by_shade(std::span<const Swatch> swatches);

struct Measured {
  int cell = 0;
  float value = 0;
};

/// Where the values fall into two clear groups this far apart, the cells of the lower. The higher
/// must have at least `fewest`.
std::vector<int> lower_group(std::vector<Measured> measured, float least_apart, int fewest);

}  // namespace evodoku::vision
