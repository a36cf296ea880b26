#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lab/experiment.hpp"

namespace evodoku::lab {

/// A configuration's runs at one amount of work. A run that has ended keeps its last score.
struct CurvePoint {
  std::uint64_t work = 0;
  double low = 0;
  double median = 0;
  double high = 0;
  double solved_share = 0;
  /// Whether every run has scored a grid. Until then the quartiles mean nothing.
  bool scored = false;
};

/// What one configuration's finished runs come to.
struct Summary {
  int runs = 0;
  int solved = 0;
  /// These have an entry for each puzzle analysed. The paper's is empty if it lacks any.
  std::vector<int> runs_by_puzzle;
  std::vector<int> solved_by_puzzle;
  std::vector<int> solved_in_paper;
  /// Of the runs that solved.
  std::optional<double> median_work;
  /// The work of all runs, failed ones too, for each success.
  std::optional<double> expected_work;
  double mean_score = 0;
  /// Until the last run has ended.
  std::vector<CurvePoint> curve;

  double solved_share() const { return runs == 0 ? 0 : static_cast<double>(solved) / runs; }
};

struct Comparison {
  /// How often a run of the first beats a run of the second on the same puzzle.
  double win_share = 0.5;
  /// Corrected for all the pairs of configurations.
  double p_value = 1;
};

/// The statistics of an experiment, worked out in steps that each take a few milliseconds at most.
/// The experiment must not change until they are done.
class Analysis {
 public:
  /// Of one puzzle, or of all.
  explicit Analysis(const Experiment& experiment, std::optional<int> puzzle = std::nullopt);

  /// Returns whether it is done.
  bool step(const Experiment& experiment);

  std::optional<int> puzzle() const { return puzzle_; }
  /// How many of the experiment's trials had finished.
  int finished_count() const { return finished_; }

  // The rest need all steps done.
  const std::vector<Summary>& summaries() const { return summaries_; }
  /// Of two different configurations.
  Comparison compare(int a, int b) const;
  int pair_count() const { return static_cast<int>(p_values_.size()); }
  /// Best first: by share solved, then expected work, then mean score.
  std::vector<int> ranking() const;

 private:
  void summarise(const Experiment& experiment, int configuration);
  void test_against_earlier(int configuration);

  std::optional<int> puzzle_;
  int finished_;
  int steps_ = 0;
  std::vector<Summary> summaries_;
  /// For each configuration and puzzle, how its runs fared, best first.
  std::vector<std::vector<std::vector<std::uint32_t>>> outcomes_;
  // For the pairs (1, 0), (2, 0), (2, 1), (3, 0) and so on.
  std::vector<double> win_shares_;
  std::vector<double> p_values_;
};

/// All steps at once.
Analysis analyse(const Experiment& experiment, std::optional<int> puzzle = std::nullopt);

}  // namespace evodoku::lab
