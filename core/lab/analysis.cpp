#include "lab/analysis.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "lab/paper.hpp"
#include "lab/statistics.hpp"

namespace evodoku::lab {
namespace {

using Trials = std::span<const Trial* const>;

/// Lower is better. Solved runs come first, the sooner the better; then the others, the fitter the
/// better. So a run gains nothing by giving up early.
std::uint32_t outcome_of(const Trial& trial, int max_score) {
  return static_cast<std::uint32_t>(
      trial.solved() ? trial.work : kLargestBudget + 1 + max_score - trial.score());
}

/// Ten round numbers a decade, evenly spread on a log axis, up to the first that reaches `last`.
std::vector<std::uint64_t> checkpoints(std::uint64_t last, std::uint64_t budget) {
  std::vector<std::uint64_t> points;
  for (std::uint64_t decade = 1;; decade *= 10) {
    for (const std::uint64_t tenths : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
      const std::uint64_t work = std::min(decade * tenths / 10, budget);
      if (points.empty() || work > points.back()) points.push_back(work);
      if (work >= std::min(last, budget)) return points;
    }
  }
}

std::vector<CurvePoint> curve_of(Trials trials, std::uint64_t budget) {
  std::uint64_t last = 0;
  for (const Trial* const trial : trials) last = std::max(last, trial->work);
  std::vector<CurvePoint> curve;
  std::vector<std::uint32_t> scores;
  for (const std::uint64_t work : checkpoints(last, budget)) {
    scores.clear();
    double solved = 0;
    for (const Trial* const trial : trials) {
      scores.push_back(trial->score_at(work));
      solved += trial->solved() && trial->work <= work ? 1 : 0;
    }
    std::ranges::sort(scores);
    curve.push_back({work, quantile(scores, 0.25), quantile(scores, 0.5), quantile(scores, 0.75),
                     solved / static_cast<double>(scores.size()), scores.front() > 0});
  }
  return curve;
}

void add_totals(Summary& summary, Trials trials) {
  std::vector<std::uint32_t> solved_at;
  std::uint64_t work = 0;
  std::uint64_t score = 0;
  for (const Trial* const trial : trials) {
    work += trial->work;
    score += trial->score();
    if (trial->solved()) solved_at.push_back(static_cast<std::uint32_t>(trial->work));
  }
  summary.runs = static_cast<int>(trials.size());
  summary.solved = static_cast<int>(solved_at.size());
  summary.mean_score = static_cast<double>(score) / summary.runs;
  if (solved_at.empty()) return;
  std::ranges::sort(solved_at);
  summary.median_work = quantile(solved_at, 0.5);
  summary.expected_work = static_cast<double>(work) / summary.solved;
}

}  // namespace

Analysis::Analysis(const Experiment& experiment, std::optional<int> puzzle)
    : puzzle_(puzzle), finished_(experiment.finished_count()) {}

bool Analysis::step(const Experiment& experiment) {
  const int last = 2 * experiment.configuration_count();
  if (steps_ == last) {
    p_values_ = holm_adjusted(p_values_);
    outcomes_ = {};
  } else if (steps_ < last && steps_ % 2 == 0) {
    summarise(experiment, steps_ / 2);
  } else if (steps_ < last) {
    test_against_earlier(steps_ / 2);
  }
  return ++steps_ > last;
}

void Analysis::summarise(const Experiment& experiment, int configuration) {
  Summary& summary = summaries_.emplace_back();
  std::vector<std::vector<std::uint32_t>>& strata = outcomes_.emplace_back();
  std::vector<const Trial*> trials;
  for (int puzzle = 0; puzzle < experiment.puzzle_count(); ++puzzle) {
    if (puzzle != puzzle_.value_or(puzzle)) continue;
    std::vector<std::uint32_t>& outcomes = strata.emplace_back();
    int& solved = summary.solved_by_puzzle.emplace_back();
    for (int run = 0; run < experiment.run_count(); ++run) {
      const Trial* const trial =
          experiment.trial(experiment.index_of({configuration, puzzle, run}));
      if (trial == nullptr) continue;
      trials.push_back(trial);
      outcomes.push_back(outcome_of(*trial, experiment.max_score()));
      solved += trial->solved() ? 1 : 0;
    }
    std::ranges::sort(outcomes);
    summary.runs_by_puzzle.push_back(static_cast<int>(outcomes.size()));
    if (const auto theirs = solved_in_paper(experiment.configurations()[configuration].settings,
                                            experiment.plan().puzzles[puzzle].puzzle))
      summary.solved_in_paper.push_back(*theirs);
  }
  if (summary.solved_in_paper.size() != strata.size()) summary.solved_in_paper.clear();
  if (trials.empty()) return;
  add_totals(summary, trials);
  summary.curve = curve_of(trials, experiment.plan().budget);
}

void Analysis::test_against_earlier(int configuration) {
  const std::vector<std::vector<std::uint32_t>>& strata = outcomes_[configuration];
  for (int earlier = 0; earlier < configuration; ++earlier) {
    RankTest test;
    for (std::size_t i = 0; i < strata.size(); ++i)
      test.add_stratum(strata[i], outcomes_[earlier][i]);
    win_shares_.push_back(test.win_share());
    p_values_.push_back(test.p_value());
  }
}

Comparison Analysis::compare(int a, int b) const {
  const int later = std::max(a, b);
  const int pair = later * (later - 1) / 2 + std::min(a, b);
  return {a == later ? win_shares_[pair] : 1 - win_shares_[pair], p_values_[pair]};
}

std::vector<int> Analysis::ranking() const {
  const auto merit = [&](int index) {
    const Summary& summary = summaries_[index];
    return std::tuple(-summary.solved_share(), summary.expected_work.value_or(0),
                      -summary.mean_score);
  };
  std::vector<int> order;
  for (int index = 0; index < std::ssize(summaries_); ++index)
    order.insert(std::ranges::upper_bound(order, merit(index), {}, merit), index);
  return order;
}

Analysis analyse(const Experiment& experiment, std::optional<int> puzzle) {
  Analysis analysis(experiment, puzzle);
  while (!analysis.step(experiment)) {
  }
  return analysis;
}

}  // namespace evodoku::lab
