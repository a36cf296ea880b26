#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "run/run.hpp"

namespace evodoku {

/// Finds the speed at which a run is good to watch, by sending a copy of it ahead.
class Tempo {
 public:
  static constexpr double kSeconds = 14;

  explicit Tempo(Run run)
      : scout_(std::move(run)),
        limit_(scout_.runs_python()
                   ? 0
                   : scout_.work() +
                         std::min(kFarthest, scout_.problem().work_in(1000 * kFarthest))) {}

  bool wants_work() const { return !scout_.stopped() && scout_.work() < limit_; }
  void advance(std::uint64_t work) { scout_.run_to(std::min(limit_, scout_.reach(work))); }

  /// In generations a second. A run whose end is out of sight goes ever faster.
  double speed_at(std::uint64_t generation) const {
    const auto seen = static_cast<double>(scout_.counters().generations);
    const auto now = static_cast<double>(generation);
    // A script is slow enough as it is.
    if (scout_.runs_python()) return std::max(30.0, now / 3);
    return std::max(1.0,
                    scout_.stopped() ? seen / kSeconds : std::max(seen / 2 / kSeconds, now / 3));
  }

 private:
  /// In work: a fraction of a second.
  static constexpr std::uint64_t kFarthest = 600'000;

  Run scout_;
  std::uint64_t limit_;
};

}  // namespace evodoku
