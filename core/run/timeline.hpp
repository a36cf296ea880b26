#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "run/history.hpp"
#include "run/run.hpp"

namespace evodoku {

/// Checkpoints from which any earlier generation can be replayed. When they fill their memory,
/// every other one goes and later ones are twice as far apart.
class Timeline {
 public:
  static constexpr std::size_t kMostBytes = std::size_t{40} << 20;
  static constexpr std::size_t kMostCheckpoints = 128;

  struct Checkpoint {
    Run run;
    History history;
    double seconds = 0;
  };

  /// Call when a generation has ended.
  void offer(const Run& run, const History& history, double seconds);
  /// The last one that is not past this generation.
  const Checkpoint* at_or_before(std::uint64_t generation) const;
  /// The run of this spec, as near as it can be had to a birth without having made it.
  Run before_birth(const RunSpec& spec, ga::Id id) const;
  /// An edit has changed this generation and all later ones.
  void forget_from(std::uint64_t generation);

  std::size_t bytes() const;

 private:
  std::vector<Checkpoint> checkpoints_;
  std::uint64_t spacing_ = 20'000;  // In work.
};

}  // namespace evodoku
