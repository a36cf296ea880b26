#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "run/run.hpp"

namespace evodoku {

/// A stretch of consecutive generations.
struct Sample {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  /// Done by the end of the last.
  std::uint64_t work = 0;
  ga::Fitness best = 0;
  ga::Fitness worst = 0;
  ga::Fitness mean = 0;
  /// At the first generation.
  float diversity = 0;
  std::uint32_t restarts = 0;

  std::uint64_t length() const { return last - first + 1; }
};

/// What the charts draw. When it is full, neighbours merge and later samples are twice as long,
/// so a run of any length takes the same memory and loses no peak and no restart.
class History {
 public:
  static constexpr std::size_t kCapacity = 512;

  /// Call when a generation has ended.
  void record(const Run& run);
  std::span<const Sample> samples() const { return samples_; }

 private:
  std::vector<Sample> samples_;
  std::uint64_t stride_ = 1;
};

}  // namespace evodoku
