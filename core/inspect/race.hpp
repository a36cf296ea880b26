#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "charts/chart.hpp"
#include "run/run.hpp"

namespace evodoku {

/// Two runs on one puzzle, kept at equal work.
class Race {
 public:
  Race(const RunSpec& first, const RunSpec& second) : runs_{Run(first), Run(second)} {}

  /// Takes both runs this much further.
  void advance(std::uint64_t work);
  std::uint64_t work() const { return work_; }
  bool finished() const { return runs_[0].stopped() && runs_[1].stopped(); }
  const Run& run(int side) const { return runs_[side]; }

  /// Best fitness so far against work.
  Chart chart() const;
  std::string standing() const;

 private:
  std::array<Run, 2> runs_;
  std::uint64_t work_ = 0;
  /// A point for each improvement, so no more than the score has steps.
  std::array<std::vector<ChartPoint>, 2> progress_;
};

/// A preset, and how the settings differ from its first values, which never change:
/// "geometric,crossover:none".
std::string write_rival(const RunSpec& rival);
/// The rival runs on the same puzzle with the same seed.
Result<RunSpec> parse_rival(std::string_view text, const RunSpec& beside);

}  // namespace evodoku
