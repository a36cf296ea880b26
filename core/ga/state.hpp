#pragma once

#include <cstdint>

#include "ga/birth.hpp"
#include "ga/progress.hpp"

namespace evodoku::ga {

enum class Stop : std::uint8_t {
  none,
  solved,
  stalled,
  evaluations,
  generations,
  failed,
  returned
};

/// The solution, or else the fittest individual through all restarts. One that is feasible goes
/// before any that is not.
struct BestEver {
  /// 0 before the first birth.
  Id id = 0;
  Fitness fitness = 0;
  bool feasible = false;
  std::uint64_t generation = 0;
  /// The first individual of the random generation from which it descends.
  Id first_id = 1;
};

/// Where a run stands, whatever its genes are.
struct State {
  Stop stop() const {
    if (birth.failure) return Stop::failed;
    if (!between_generations()) return Stop::none;
    if (solved) return Stop::solved;
    if (returned) return Stop::returned;
    if (progress.stalled(limits) && !limits.restarts) return Stop::stalled;
    if (progress.exhausted(limits)) return Stop::evaluations;
    return progress.too_old(limits) ? Stop::generations : Stop::none;
  }

  bool between_generations() const { return children_due == 0; }

  Birth birth;
  Limits limits;
  Progress progress;
  BestEver best;
  /// Of the generation under way.
  int children_due = 0;
  /// Whether a child is being improved.
  bool mid_birth = false;
  bool solved = false;
  /// Whether a loop of the user's own has come to its end.
  bool returned = false;
};

}  // namespace evodoku::ga
