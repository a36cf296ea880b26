#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "run/run.hpp"

namespace evodoku {

/// One generation, exactly as it ended.
struct Sample {
  std::uint64_t generation = 0;
  std::uint64_t evaluations = 0;
  ga::Fitness best = 0;
  ga::Fitness worst = 0;
  ga::Fitness mean = 0;
  /// Of the fittest.
  Flaws flaws{};
  /// In this generation or any before it.
  ga::Fitness best_ever = 0;
  /// Left out of a latest sample that will not be kept, as it costs more than some generations do.
  std::optional<float> diversity{};
  /// The standard deviation of fitness. It is there if `diversity` is.
  double spread = 0;
  /// The generation of the latest restart, or 0.
  std::uint64_t restarted_at = 0;
};

/// Of the generation that has just ended.
Sample sample_of(const Run& run, bool in_full = true);

/// What the charts draw: the first generation, the latest, and evenly spaced ones between. When it
/// is full every other one goes, so a run of any length takes the same memory.
class History {
 public:
  static constexpr std::size_t kCapacity = 512;

  History() = default;
  History(std::vector<Sample> samples, std::string_view measure);

  /// Call when a generation has ended.
  void record(const Run& run);
  std::span<const Sample> samples() const { return samples_; }
  /// Settings::fitness of its run.
  std::string_view measure() const { return measure_; }

 private:
  std::vector<Sample> samples_;
  std::uint64_t stride_ = 1;
  std::string_view measure_;
};

}  // namespace evodoku
