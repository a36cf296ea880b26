#include "ga/scale.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace evodoku::ga {

bool StepGauge::note(Fitness a, Fitness b) {
  // The same terms, added in another order, can give sums that differ in their last few bits.
  constexpr double kRounding = 0x1p-44;
  const Fitness half = std::abs(a / 2 - b / 2);
  if (half <= kRounding * std::max(std::abs(a), std::abs(b))) return false;
  half_step_ = std::min(half, half_step_.value_or(half));
  return true;
}

void StepGauge::note(const Ranking& ranking) {
  if (std::exchange(version_, ranking.version()) == ranking.version()) return;
  for (int rank = 1; rank < ranking.size(); ++rank)
    note(ranking.fitness(rank - 1), ranking.fitness(rank));
}

double StepGauge::steps_between(Fitness a, Fitness b) const {
  constexpr double kMost = 1e200;
  const double steps = std::min((a / 2 - b / 2) / half_step_.value_or(kMost), kMost);
  const double whole = std::floor(steps + 0.5);
  return std::abs(steps - whole) < 1e-6 ? whole : steps;
}

void LossGauge::note(Fitness parent, Fitness child) {
  if (steps_.note(parent, child) && child < parent)
    latest_[static_cast<std::size_t>(losses_++ % latest_.size())] = parent - child;
}

Fitness LossGauge::unit() const {
  auto losses = latest_;
  const auto count = static_cast<int>(std::min<std::uint64_t>(losses_, losses.size()));
  std::nth_element(losses.begin(), losses.begin() + count / 2, losses.begin() + count);
  return std::max(steps_.step(), losses[count / 2] / 4);
}

}  // namespace evodoku::ga
