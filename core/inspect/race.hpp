#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "charts/chart.hpp"
#include "run/run.hpp"

namespace evodoku {

/// Two runs on one problem, kept at equal work. A side that meets a limit of its own, on patience,
/// generations or evaluations, goes on for as long as the other does.
class Race {
 public:
  Race(const RunSpec& first, const RunSpec& second);

  /// Takes both runs this much further, or less with a script. How the work is sliced changes
  /// nothing.
  void advance(std::uint64_t work);
  std::uint64_t work() const { return work_; }
  bool finished() const { return sides_[0].done_at && sides_[1].done_at; }
  /// As it was entered. Its run has no limits.
  const RunSpec& spec(int side) const { return sides_[side].spec; }
  const Run& run(int side) const { return sides_[side].run; }

  /// The best objective so far against work.
  Chart chart() const;
  std::string standing() const;

 private:
  struct Side {
    explicit Side(const RunSpec& entered);
    /// Stops early where the run alone would have ended.
    void run_within_limits(std::uint64_t work);

    RunSpec spec;
    Run run;
    /// The work at which that was.
    std::optional<std::uint64_t> done_at;
    std::vector<ChartPoint> curve;
  };

  /// Both are measured by the objective, whatever their fitness is.
  std::string measure_name() const;
  void advance_to(std::uint64_t work);

  std::array<Side, 2> sides_;
  std::uint64_t work_ = 0;
  /// Where the curves get their next point.
  std::uint64_t next_point_ = 10;
};

/// A line for each setting in which B differs from A, as far as it has any effect.
std::string differences_in_words(const SettingsTable& table, const Settings& first,
                                 const Settings& second);

}  // namespace evodoku
