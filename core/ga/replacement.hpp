#pragma once

#include <functional>

#include "base/rng.hpp"
#include "ga/birth.hpp"
#include "ga/ranking.hpp"
#include "ga/scale.hpp"
#include "ga/structure.hpp"

namespace evodoku::ga {

/// Decides who dies. The children join together, when their generation ends.
struct Replacement {
  /// How many children a generation has. Any beyond the population's capacity must have a rival.
  std::function<int(const Ranking&)> children;
  /// What becomes of a child that has just been scored.
  std::function<Fate(const Ranking&, Birth&)> fate;
  /// The rank of the individual at whose place a generation's child number `index` is bred.
  std::function<int(const Ranking&, int index)> focal = [](const Ranking&, int) { return kNobody; };
  /// Whether that focal individual is its first parent.
  bool focal_breeds = false;
};

/// The best `survivors` live on, and children replace the rest, worst first. If
/// everyone survives, one child is born to challenge the worst.
Replacement elitism(Rate survivors);
/// The same on each island.
Replacement elitism(Rate survivors, Islands islands);

/// Everyone has a child, which takes that parent's place if it is no worse.
Replacement succession();

/// Deterministic crowding (Mahfoud, 1992): the same, but a child challenges whichever parent it is
/// more like. So a family is displaced only by its own kind.
Replacement crowding();

/// The (mu, lambda) of evolution strategies: no parent survives, and the best of `children` do.
Replacement best_children(int children);

/// Their (mu + lambda): the best of the parents and `children` together survive.
Replacement best_of_all(int children);

/// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983): like succession, but a child that is
/// worse by d units still wins with chance e^(-d / T). Each generation multiplies T by `cooling`.
Replacement annealing(double temperature, double cooling, Scale scale = Scale::steps);

}  // namespace evodoku::ga
