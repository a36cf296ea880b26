#pragma once

#include <map>
#include <string_view>
#include <utility>

#include "run/run.hpp"

namespace evodoku {

/// Many children of the same two parents, by the space's distance to each.
struct Brood {
  double between_parents = 0;
  /// How many children lie at each pair of distances, to the first and to the second parent.
  std::map<std::pair<double, double>, int> children;
  int count = 0;
  int off_the_line = 0;
  /// A script's, which ended the breeding.
  Failure failure;

  /// Whether the two add up to no more than that between the parents, as a geometric crossover's
  /// do.
  bool is_on_the_line(std::pair<double, double> distances) const {
    return distances.first + distances.second <= between_parents * (1 + 1e-9);
  }
};

/// Of the two at these ranks, by this crossover and this mutation. The run is not disturbed. A long
/// genome gets fewer children, to stay within a frame.
Brood breed_brood(const Run& run, int a, int b, std::string_view crossover,
                  std::string_view mutation = "none");

}  // namespace evodoku
