#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lab/plan.hpp"
#include "run/run.hpp"
#include "settings/link.hpp"

namespace evodoku::lab {

enum class Ending : std::uint8_t { solved, stall, budget, failed };

/// The best score so far rose to `score` at this much work.
struct Improvement {
  std::uint32_t work = 0;
  int score = 0;

  bool operator==(const Improvement&) const = default;
};

/// One finished run. It depends on the plan and `index` alone.
struct Trial {
  int index = 0;
  Ending ending = Ending::budget;
  std::uint64_t work = 0;
  std::uint64_t evaluations = 0;
  std::uint64_t generations = 0;
  std::uint64_t digest = 0;
  std::vector<Improvement> improvements;

  bool solved() const { return ending == Ending::solved; }
  /// The best score by then; 0 before the first evaluation.
  int score_at(std::uint64_t by_work) const;
  int score() const { return improvements.empty() ? 0 : improvements.back().score; }
  bool operator==(const Trial&) const = default;
};

/// Where a trial stands in its plan.
struct Place {
  int configuration = 0;
  int puzzle = 0;
  /// From 0, added to the plan's first seed.
  int run = 0;
};

/// A plan that can be run, and the trials that have finished, in whatever order they came.
class Experiment {
 public:
  static Result<Experiment> make(Plan plan);

  const Plan& plan() const { return plan_; }
  const std::vector<Configuration>& configurations() const { return configurations_; }
  int configuration_count() const { return static_cast<int>(configurations_.size()); }
  int puzzle_count() const { return static_cast<int>(plan_.puzzles.size()); }
  int run_count() const { return static_cast<int>(plan_.runs); }
  int trial_count() const { return static_cast<int>(trials_.size()); }
  int max_score() const;
  /// "work" if propagation, repair or local search takes part, and else "evaluations".
  std::string_view unit() const;

  /// Seeds vary slowest, so that partial results cover all configurations and puzzles evenly.
  Place place_of(int index) const;
  int index_of(const Place& place) const;
  RunSpec spec_of(int index) const;
  /// Replays a trial and stops where it stopped.
  Link replay_link(const Trial& trial) const;

  /// A trial that is there already is ignored.
  void add(Trial trial);
  /// Null until it has finished.
  const Trial* trial(int index) const { return trials_[index] ? &*trials_[index] : nullptr; }
  int finished_count() const { return finished_; }
  bool complete() const { return finished_ == trial_count(); }
  std::vector<int> missing() const;
  /// Empty unless a script has ended some trials with an error.
  std::string failures_in_words() const;

 private:
  explicit Experiment(Plan plan);

  Plan plan_;
  std::vector<Configuration> configurations_;
  std::vector<std::optional<Trial>> trials_;
  int finished_ = 0;
  int failed_ = 0;
};

/// A trial under way.
class TrialRun {
 public:
  TrialRun(const Experiment& experiment, int index);

  /// Works for a few milliseconds. Returns the trial once it has ended.
  std::optional<Trial> advance();

 private:
  Run run_;
  std::uint64_t budget_;
  Trial trial_;
};

}  // namespace evodoku::lab
