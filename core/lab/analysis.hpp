#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "lab/experiment.hpp"
#include "lab/statistics.hpp"

namespace evodoku::lab {

/// A configuration's runs at one amount of work. A run that has ended keeps its last score.
struct CurvePoint {
  std::uint64_t work = 0;
  double low = 0;
  double median = 0;
  double high = 0;
  double solved_share = 0;
  /// Whether every run has a score. Until then the quartiles mean nothing.
  bool scored = false;
  /// Of the generation that is being made, averaged over the runs that have snapshots.
  double mean_score = 0;
  double diversity = 0;
  /// Whether there are such runs, all have finished their first generation, and none is unchecked.
  bool populated = false;
};

/// Their best so far at the end of a generation.
struct GenerationPoint {
  std::uint64_t generation = 0;
  Spread best;
};

/// What one configuration's finished runs come to.
struct Summary {
  int runs = 0;
  int solved = 0;
  /// Those from a file.
  int unchecked = 0;
  /// Those that a stall, or the generation limit, ended before the budget.
  int stalled = 0;
  int out_of_generations = 0;
  /// The mean of the runs that did not solve.
  std::optional<double> unsolved_work;
  /// These have an entry for each instance analysed. The paper's is empty if it lacks any.
  std::vector<int> runs_by_instance;
  std::vector<int> solved_by_instance;
  std::vector<int> solved_in_paper;
  /// Of the runs that solved.
  std::optional<Spread> work;
  /// The work of all runs, failed ones too, for each success.
  std::optional<double> expected_work;
  /// Of each run's best.
  std::optional<Spread> score;
  /// The mean for a run, of those that were timed.
  std::optional<double> seconds;
  /// Until the last run has ended.
  std::vector<CurvePoint> curve;
  /// Empty if any run lacks it, as one from a file does.
  std::vector<GenerationPoint> by_generation;

  bool cut_short() const { return stalled + out_of_generations > 0; }
  double solved_share() const { return runs == 0 ? 0 : static_cast<double>(solved) / runs; }
};

/// A test's p.
struct Chance {
  double alone = 1;
  /// For all the tests of all pairs of configurations.
  double corrected = 1;

  bool significant() const { return corrected < 0.05; }
};

struct Comparison {
  /// How often a run of the first beats a run of the second on the same instance.
  double win_share = 0.5;
  Chance match_ups;
  /// The same share among the runs that solved.
  double speed_share = 0.5;
  /// For the difference in the shares solved alone.
  Chance solving;
};

/// The statistics of an experiment, worked out in steps that each take a few milliseconds at most.
/// The experiment must not change until they are done.
class Analysis {
 public:
  /// Of one instance, or of all.
  explicit Analysis(const Experiment& experiment, std::optional<int> instance = std::nullopt);

  /// Returns whether it is done.
  bool step(const Experiment& experiment);

  std::optional<int> instance() const { return instance_; }
  /// How many of the experiment's trials had finished.
  int finished_count() const { return finished_; }
  /// Whether the experiment has taken in no trial since.
  bool is_current(const Experiment& experiment) const { return changes_ == experiment.changes(); }

  // The rest need all steps done.
  const std::vector<Summary>& summaries() const { return summaries_; }
  /// Of two different configurations.
  Comparison compare(int a, int b) const;
  /// Whether `a` wins most match-ups with `b`, by more than chance.
  bool clearly_beats(int a, int b) const;
  int pair_count() const { return static_cast<int>(win_shares_.size()); }
  /// Whether the shares solved are tested as well as the match-ups. They can tell nothing where
  /// each instance is solved by all runs or by none.
  bool tests_shares() const { return tests_shares_; }
  /// Best first: by share solved, then expected work, then mean score. Everything that orders
  /// configurations or names a winner goes by this.
  const std::vector<int>& ranking() const { return ranking_; }
  /// From 0.
  int rank_of(int configuration) const;
  /// Whether any run on this instance, of those analysed, bred a child or failed.
  bool needed_evolution(int instance) const { return needed_evolution_[instance]; }

 private:
  void summarise(const Experiment& experiment, int configuration);
  void test_pair(int a, int b, int pair_count);
  void rank(const Objective& objective);
  std::span<const double> successes(const std::vector<double>& outcomes) const;
  bool is_mixed() const;

  std::optional<int> instance_;
  int finished_;
  int changes_;
  bool has_target_;
  /// The next to be tested.
  std::pair<int, int> pair_ = {1, 0};
  bool tests_shares_ = false;
  std::vector<Summary> summaries_;
  /// For each configuration and distinct instance, how its runs fared, best first.
  std::vector<std::vector<std::vector<double>>> outcomes_;
  // For the pairs (1, 0), (2, 0), (2, 1), (3, 0) and so on.
  std::vector<double> win_shares_;
  /// The match-ups', and then the shares' if they are tested.
  std::vector<double> p_values_;
  std::vector<double> corrected_;
  std::vector<int> ranking_;
  std::vector<bool> needed_evolution_;
};

/// All steps at once.
Analysis analyse(const Experiment& experiment, std::optional<int> instance = std::nullopt);

}  // namespace evodoku::lab
