#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "charts/chart.hpp"
#include "run/run.hpp"

namespace evodoku {

/// Two runs on one puzzle, kept at equal work.
class Race {
 public:
  Race(const RunSpec& first, const RunSpec& second) : runs_{Run(first), Run(second)} {}

  /// Takes both runs this much further, or less with a script.
  void advance(std::uint64_t work);
  std::uint64_t work() const { return work_; }
  bool finished() const { return runs_[0].stopped() && runs_[1].stopped(); }
  const Run& run(int side) const { return runs_[side]; }

  /// Best fitness so far against work.
  Chart chart() const;
  std::string standing() const;

 private:
  /// Both are measured by their score, whatever their fitness is.
  std::string measure_name() const;

  std::array<Run, 2> runs_;
  std::uint64_t work_ = 0;
  /// A point for each improvement, so no more than the score has steps.
  std::array<std::vector<ChartPoint>, 2> progress_;
};

/// A line for each setting in which B differs from A, as far as it has any effect.
std::string differences_in_words(const Settings& a, const Settings& b);

}  // namespace evodoku
