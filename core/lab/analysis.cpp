#include "lab/analysis.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "lab/paper.hpp"
#include "lab/significance.hpp"

namespace evodoku::lab {
namespace {

using Trials = std::span<const Trial* const>;

constexpr std::uint32_t kUnsolved = 2 * kLargestBudget + 1;

/// Lower is better. Solved runs come first, the sooner the better; then the others, the fitter the
/// better. So a run gains nothing by giving up early.
std::uint32_t outcome_of(const Trial& trial, int max_score) {
  return static_cast<std::uint32_t>(trial.solved() ? trial.work
                                                   : kUnsolved + max_score - trial.score());
}

int pair_index(int a, int b) { return std::max(a, b) * (std::max(a, b) - 1) / 2 + std::min(a, b); }

void add_population(CurvePoint& point, Trials trials) {
  double count = 0;
  for (const Trial* const trial : trials) {
    const std::vector<Snapshot>& all = trial->snapshots;
    if (!trial->computed || (!all.empty() && all.front().work > point.work)) return;
    if (all.empty()) continue;
    const Snapshot& snapshot =
        *std::ranges::lower_bound(all.begin(), all.end() - 1, point.work, {},
                                  [](const Snapshot& each) { return std::uint64_t{each.work}; });
    point.mean_score += snapshot.mean_score;
    point.diversity += snapshot.diversity;
    ++count;
  }
  if (count == 0) return;
  point.mean_score /= 10 * count;
  point.diversity /= 1000 * count;
  point.populated = true;
}

std::vector<CurvePoint> curve_of(Trials trials, std::uint64_t budget) {
  std::uint64_t last = 1;
  for (const Trial* const trial : trials) last = std::max(last, trial->work);
  std::vector<CurvePoint> curve;
  std::vector<std::uint32_t> scores;
  for (std::uint64_t work = 0; work < std::min(last, budget);) {
    work = std::min(checkpoint_after(work), budget);
    scores.clear();
    double solved = 0;
    for (const Trial* const trial : trials) {
      scores.push_back(trial->score_at(work));
      solved += trial->solved() && trial->work <= work ? 1 : 0;
    }
    std::ranges::sort(scores);
    curve.push_back({work, quantile(scores, 0.25), quantile(scores, 0.5), quantile(scores, 0.75),
                     solved / static_cast<double>(scores.size()), scores.front() > 0});
    add_population(curve.back(), trials);
  }
  return curve;
}

void add_totals(Summary& summary, Trials trials, std::uint64_t budget) {
  std::vector<std::uint32_t> solved_at;
  std::vector<std::uint32_t> scores;
  std::uint64_t work = 0;
  std::uint64_t unsolved_work = 0;
  std::uint64_t microseconds = 0;
  int timed = 0;
  for (const Trial* const trial : trials) {
    work += trial->work;
    scores.push_back(trial->score());
    if (trial->solved()) solved_at.push_back(static_cast<std::uint32_t>(trial->work));
    unsolved_work += trial->solved() ? 0 : trial->work;
    summary.unchecked += trial->computed ? 0 : 1;
    summary.stalled += trial->ending == Ending::stall && trial->work < budget ? 1 : 0;
    summary.out_of_generations += trial->ending == Ending::budget && trial->work < budget ? 1 : 0;
    microseconds += trial->microseconds.value_or(0);
    timed += trial->microseconds ? 1 : 0;
  }
  summary.runs = static_cast<int>(trials.size());
  summary.solved = static_cast<int>(solved_at.size());
  summary.work = spread_of(std::move(solved_at));
  summary.score = spread_of(std::move(scores));
  if (summary.solved > 0) summary.expected_work = static_cast<double>(work) / summary.solved;
  if (summary.solved < summary.runs)
    summary.unsolved_work = static_cast<double>(unsolved_work) / (summary.runs - summary.solved);
  if (timed > 0) summary.seconds = static_cast<double>(microseconds) / 1e6 / timed;
}

/// The outcomes of the runs that solved.
std::span<const std::uint32_t> successes(const std::vector<std::uint32_t>& outcomes) {
  return {outcomes.begin(), std::ranges::lower_bound(outcomes, kUnsolved)};
}

/// Whether on some puzzle some runs solved and some did not.
bool is_mixed(const std::vector<std::vector<std::vector<std::uint32_t>>>& outcomes) {
  for (std::size_t puzzle = 0; puzzle < outcomes[0].size(); ++puzzle) {
    std::size_t runs = 0;
    std::size_t solved = 0;
    for (const auto& strata : outcomes) {
      runs += strata[puzzle].size();
      solved += successes(strata[puzzle]).size();
    }
    if (solved > 0 && solved < runs) return true;
  }
  return false;
}

/// The same puzzle with the same seeds gives the same runs, which are no further evidence.
bool is_repeat(const std::vector<NamedPuzzle>& puzzles, int index) {
  return std::ranges::find(puzzles, puzzles[index].puzzle, &NamedPuzzle::puzzle) !=
         puzzles.begin() + index;
}

}  // namespace

Analysis::Analysis(const Experiment& experiment, std::optional<int> puzzle)
    : puzzle_(puzzle),
      finished_(experiment.finished_count()),
      changes_(experiment.changes()),
      needed_evolution_(experiment.puzzle_count()) {}

bool Analysis::step(const Experiment& experiment) {
  const int count = experiment.configuration_count();
  auto& [a, b] = pair_;
  if (std::ssize(summaries_) < count) {
    summarise(experiment, static_cast<int>(summaries_.size()));
    if (std::ssize(summaries_) == count) tests_shares_ = is_mixed(outcomes_);
  } else if (a < count) {
    test_pair(a, b, count * (count - 1) / 2);
    pair_ = b + 1 < a ? std::pair(a, b + 1) : std::pair(a + 1, 0);
  } else if (ranking_.empty()) {
    corrected_ = holm_adjusted(p_values_);
    rank();
  }
  return !ranking_.empty();
}

void Analysis::summarise(const Experiment& experiment, int configuration) {
  Summary& summary = summaries_.emplace_back();
  std::vector<std::vector<std::uint32_t>>& strata = outcomes_.emplace_back();
  std::vector<const Trial*> trials;
  for (int puzzle = 0; puzzle < experiment.puzzle_count(); ++puzzle) {
    if (puzzle != puzzle_.value_or(puzzle)) continue;
    std::vector<std::uint32_t> outcomes;
    int& solved = summary.solved_by_puzzle.emplace_back();
    for (int run = 0; run < experiment.run_count(); ++run) {
      const Trial* const trial =
          experiment.trial(experiment.index_of({configuration, puzzle, run}));
      if (trial == nullptr) continue;
      trials.push_back(trial);
      outcomes.push_back(outcome_of(*trial, experiment.max_score()));
      solved += trial->solved() ? 1 : 0;
      if (!trial->solved() || trial->generations > 0) needed_evolution_[puzzle] = true;
    }
    std::ranges::sort(outcomes);
    summary.runs_by_puzzle.push_back(static_cast<int>(outcomes.size()));
    if (puzzle_ || !is_repeat(experiment.plan().puzzles, puzzle))
      strata.push_back(std::move(outcomes));
    if (const auto theirs = solved_in_paper(experiment.configurations()[configuration].settings,
                                            experiment.plan().puzzles[puzzle].puzzle))
      summary.solved_in_paper.push_back(*theirs);
  }
  if (summary.solved_in_paper.size() != summary.runs_by_puzzle.size())
    summary.solved_in_paper.clear();
  if (trials.empty()) return;
  add_totals(summary, trials, experiment.plan().budget);
  summary.curve = curve_of(trials, experiment.plan().budget);
}

void Analysis::test_pair(int a, int b, int pair_count) {
  // With many pairs only the far tail counts, where the approximation errs on the safe side.
  constexpr double kEffortInAll = 40 * kExactEffort;
  std::vector<Stratum> strata;
  std::vector<Shares> shares;
  for (std::size_t i = 0; i < outcomes_[a].size(); ++i) {
    const auto size_of = [](const auto& values) { return static_cast<int>(values.size()); };
    const std::vector<std::uint32_t>& first = outcomes_[a][i];
    const std::vector<std::uint32_t>& second = outcomes_[b][i];
    strata.push_back({first, second});
    shares.push_back(
        {size_of(successes(first)), size_of(first), size_of(successes(second)), size_of(second)});
  }
  win_shares_.push_back(win_share(strata));
  p_values_.push_back(rank_test(strata, std::min(kExactEffort, kEffortInAll / pair_count)));
  if (tests_shares_) p_values_.push_back(share_test(shares));
}

void Analysis::rank() {
  const auto merit = [&](int index) {
    const Summary& summary = summaries_[index];
    return std::tuple(-summary.solved_share(), summary.expected_work.value_or(0),
                      summary.score ? -summary.score->mean : 1);
  };
  for (int index = 0; index < std::ssize(summaries_); ++index)
    ranking_.insert(std::ranges::upper_bound(ranking_, merit(index), {}, merit), index);
}

int Analysis::rank_of(int configuration) const {
  return static_cast<int>(std::ranges::find(ranking_, configuration) - ranking_.begin());
}

bool Analysis::clearly_beats(int a, int b) const {
  if (a == b) return false;
  const Comparison comparison = compare(a, b);
  return comparison.match_ups.significant() && comparison.win_share > 0.5;
}

Comparison Analysis::compare(int a, int b) const {
  std::vector<Stratum> solved;
  solved.reserve(outcomes_[a].size());
  for (std::size_t i = 0; i < outcomes_[a].size(); ++i)
    solved.push_back({successes(outcomes_[a][i]), successes(outcomes_[b][i])});
  const int pair = pair_index(a, b);
  const auto chance_at = [&](int test) { return Chance{p_values_[test], corrected_[test]}; };
  return {a > b ? win_shares_[pair] : 1 - win_shares_[pair],
          chance_at(tests_shares_ ? 2 * pair : pair), win_share(solved),
          tests_shares_ ? chance_at(2 * pair + 1) : Chance{}};
}

Analysis analyse(const Experiment& experiment, std::optional<int> puzzle) {
  Analysis analysis(experiment, puzzle);
  while (!analysis.step(experiment)) {
  }
  return analysis;
}

}  // namespace evodoku::lab
