#pragma once

#include <array>
#include <vector>

#include "problem/problem.hpp"

namespace evodoku::tsp {

const ProblemKind& kind();

/// Each city's x and y, from 0 to 1,000 with y down: a thousand times its place in the picture, and
/// what the key `cities` takes. Empty for a bare table of distances, and for any other problem.
std::vector<std::array<int, 2>> cities_on_map(const Problem& problem);

}  // namespace evodoku::tsp
