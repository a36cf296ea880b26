#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lab/plan.hpp"
#include "run/run.hpp"
#include "settings/link.hpp"

namespace evodoku::lab {

enum class Ending : std::uint8_t { solved, stall, budget, failed };

/// A run's *score* is its problem's objective. The best so far became `score` at this much work, or
/// in this generation.
struct Improvement {
  std::uint32_t work = 0;
  double score = 0;

  bool operator==(const Improvement&) const = default;
};

/// The population at the end of a generation.
struct Snapshot {
  std::uint32_t work = 0;
  /// In tenths of a point.
  double mean_score = 0;
  /// In thousandths.
  std::uint32_t diversity = 0;

  bool operator==(const Snapshot&) const = default;
};

/// The next of ten round numbers a decade, evenly spread on a log axis.
std::uint64_t checkpoint_after(std::uint64_t work);

std::uint64_t generation_after(std::uint64_t generation);
/// 0 before the first.
double score_in(std::span<const Improvement> improvements, std::uint64_t by);

/// One finished run. But for its time, it depends on the plan and `index` alone.
struct Trial {
  int index = 0;
  Ending ending = Ending::budget;
  std::uint64_t work = 0;
  std::uint64_t evaluations = 0;
  std::uint64_t generations = 0;
  std::uint64_t digest = 0;
  std::vector<Improvement> improvements;
  /// False if a file only says that it went so. It then has none of the last three.
  bool computed = true;
  /// The generations that reached a checkpoint, and the last.
  std::vector<Snapshot> snapshots;
  /// At the end of generations: each of the first 32, and then 16 in each doubling, wherever it
  /// differs from the one before.
  std::vector<Improvement> by_generation;
  /// Set by whoever ran it, since the core has no clock.
  std::optional<std::uint64_t> microseconds;

  bool solved() const { return ending == Ending::solved; }
  /// The best score by then; 0 before the first evaluation.
  double score_at(std::uint64_t by_work) const { return score_in(improvements, by_work); }
  double score() const { return improvements.empty() ? 0 : improvements.back().score; }
  bool operator==(const Trial&) const = default;
};

/// Where a trial stands in its plan.
struct Place {
  int configuration = 0;
  int instance = 0;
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
  int instance_count() const { return static_cast<int>(plan_.instances.size()); }
  int run_count() const { return static_cast<int>(plan_.runs); }
  int trial_count() const { return static_cast<int>(trials_.size()); }
  const Objective& objective() const { return plan_.problem()->objective(); }
  /// "work" if propagation, repair or local search takes part, and else "evaluations".
  std::string_view unit() const;
  /// What a trial's score is called.
  std::string measure() const;

  /// Seeds vary slowest, so that partial results cover all configurations and instances evenly.
  Place place_of(int index) const;
  int index_of(const Place& place) const;
  RunSpec spec_of(int index) const;
  /// Replays a trial and stops where it stopped.
  Link replay_link(const Trial& trial) const;

  /// A trial that is there already stays, unless it is from a file and this one is computed.
  void add(Trial trial);
  /// Null until it has finished.
  const Trial* trial(int index) const { return trials_[index] ? &*trials_[index] : nullptr; }
  int finished_count() const { return finished_; }
  bool complete() const { return finished_ == trial_count(); }
  std::vector<int> missing() const;
  /// The finished trials that are from a file.
  std::vector<int> unchecked() const;
  /// Empty unless some trials from a file went otherwise when they were computed.
  std::string corrections_in_words() const;
  /// Grows with each trial that is taken in.
  int changes() const { return changes_; }
  /// Empty unless a script has ended some trials with an error.
  std::string failures_in_words() const;

 private:
  explicit Experiment(Plan plan);

  Plan plan_;
  std::vector<Configuration> configurations_;
  std::vector<std::optional<Trial>> trials_;
  int finished_ = 0;
  int failed_ = 0;
  int corrected_ = 0;
  int changes_ = 0;
};

/// A trial under way.
class TrialRun {
 public:
  TrialRun(const Experiment& experiment, int index);

  /// Works for a few milliseconds. Returns the trial once it has ended.
  std::optional<Trial> advance();

 private:
  void note_improvement();
  void note_generation(bool last);
  void take_snapshot();

  Run run_;
  std::uint64_t budget_;
  std::uint64_t checkpoint_ = 1;
  std::uint64_t generation_due_ = 0;
  ga::Id best_seen_ = 0;
  Trial trial_;
};

}  // namespace evodoku::lab
