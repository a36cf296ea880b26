#pragma once

#include <functional>

#include "base/rng.hpp"
#include "ga/birth.hpp"
#include "ga/ranking.hpp"

namespace evodoku::ga {

/// Decides who dies. The children join together, when their generation ends.
struct Replacement {
  /// How many children a generation has, from 1 to the population's capacity.
  std::function<int(const Ranking&)> children;
  /// What becomes of a child that has just been scored.
  std::function<Fate(const Ranking&, Birth&)> fate;
};

/// The best `survivors` live on, and children replace the rest, worst first. If everyone survives,
/// one child is born to challenge the worst.
Replacement elitism(Rate survivors);

}  // namespace evodoku::ga
