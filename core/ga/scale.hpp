#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ga/ranking.hpp"

// Roulette, sharing and annealing ask by how much one fitness exceeds another, so they need a unit.

namespace evodoku::ga {

/// With `steps` the unit is read off the fitness itself, so multiplying every fitness by a number,
/// or adding one, changes nothing. With `points` it is 1, which suits a fitness that counts.
enum class Scale : std::uint8_t { steps, points };

/// Finds the *step*: the smallest difference in fitness that it has been shown.
class StepGauge {
 public:
  /// Returns whether they differ by more than a rounding error.
  bool note(Fitness a, Fitness b);
  void note(const Ranking& ranking);

  Fitness step() const { return 2 * half_step_.value_or(0.5); }
  /// How many steps `a` is above `b`. What is whole but for rounding errors is made whole.
  double steps_between(Fitness a, Fitness b) const;

 private:
  /// Halved, since the difference of two finite numbers need not be finite.
  std::optional<Fitness> half_step_;
  std::optional<std::uint64_t> version_;
};

/// The unit of a temperature: the step, or a quarter of a typical loss if that is more. Without
/// that floor, a fitness with very fine steps would leave annealing frozen.
class LossGauge {
 public:
  void note(Fitness parent, Fitness child);
  Fitness unit() const;

 private:
  StepGauge steps_;
  std::array<Fitness, 31> latest_{};
  std::uint64_t losses_ = 0;
};

}  // namespace evodoku::ga
