#include "lab/analysis.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>
#include <utility>

#include "lab/paper.hpp"
#include "lab/significance.hpp"

namespace evodoku::lab {
namespace {

using Trials = std::span<const Trial* const>;

/// Lower is better. Solved runs come first, the sooner the better; then the others, the fitter the
/// better. So a run gains nothing by giving up early.
double outcome_of(const Trial& trial, const Objective& objective) {
  // With a target, only those that solved are below 0.
  if (trial.solved()) return -1 / static_cast<double>(trial.work + 1);
  if (trial.improvements.empty()) return std::numeric_limits<double>::max();
  const double shortfall = objective.oriented(objective.target.value_or(0) - trial.score());
  return objective.target ? std::max(0.0, shortfall) : shortfall;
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
  std::vector<double> scores;
  for (std::uint64_t work = 0; work < std::min(last, budget);) {
    work = std::min(checkpoint_after(work), budget);
    scores.clear();
    double solved = 0;
    bool scored = true;
    for (const Trial* const trial : trials) {
      scores.push_back(trial->score_at(work));
      solved += trial->solved() && trial->work <= work ? 1 : 0;
      scored &= !trial->improvements.empty() && trial->improvements[0].work <= work;
    }
    std::ranges::sort(scores);
    curve.push_back({work, quantile(scores, 0.25), quantile(scores, 0.5), quantile(scores, 0.75),
                     solved / static_cast<double>(scores.size()), scored});
    add_population(curve.back(), trials);
  }
  return curve;
}

std::vector<GenerationPoint> by_generation(Trials trials) {
  std::uint64_t last = 0;
  for (const Trial* const trial : trials) {
    if (trial->by_generation.empty()) return {};
    last = std::max({last, trial->generations, std::uint64_t{trial->by_generation.back().work}});
  }
  std::vector<GenerationPoint> points;
  std::vector<double> scores(trials.size());
  for (std::uint64_t generation = 0; points.empty() || points.back().generation < last;
       generation = std::min(last, generation_after(generation))) {
    for (std::size_t i = 0; i < trials.size(); ++i)
      scores[i] = score_in(trials[i]->by_generation, generation);
    points.push_back({generation, *spread_of(scores)});
  }
  return points;
}

void add_totals(Summary& summary, Trials trials, std::uint64_t budget, const Objective& objective) {
  std::vector<double> solved_at;
  std::vector<double> scores;
  std::uint64_t work = 0;
  std::uint64_t unsolved_work = 0;
  std::uint64_t microseconds = 0;
  int timed = 0;
  for (const Trial* const trial : trials) {
    work += trial->work;
    // A run that made no evaluation has 0, which is no floor if that is minimised.
    if (!objective.minimised || !trial->improvements.empty()) scores.push_back(trial->score());
    if (trial->solved()) solved_at.push_back(static_cast<double>(trial->work));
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

/// The same instance with the same seeds gives the same runs, which are no further evidence.
bool is_repeat(const std::vector<Instance>& instances, int index) {
  return std::ranges::find(instances, instances[index].problem, &Instance::problem) !=
         instances.begin() + index;
}

}  // namespace

Analysis::Analysis(const Experiment& experiment, std::optional<int> instance)
    : instance_(instance),
      finished_(experiment.finished_count()),
      changes_(experiment.changes()),
      has_target_(experiment.objective().target),
      needed_evolution_(experiment.instance_count()) {}

/// The outcomes of the runs that solved.
std::span<const double> Analysis::successes(const std::vector<double>& outcomes) const {
  return {outcomes.begin(), has_target_ ? std::ranges::lower_bound(outcomes, 0) : outcomes.begin()};
}

/// Whether on some instance some runs solved and some did not.
bool Analysis::is_mixed() const {
  for (std::size_t instance = 0; instance < outcomes_[0].size(); ++instance) {
    std::size_t runs = 0;
    std::size_t solved = 0;
    for (const auto& strata : outcomes_) {
      runs += strata[instance].size();
      solved += successes(strata[instance]).size();
    }
    if (solved > 0 && solved < runs) return true;
  }
  return false;
}

bool Analysis::step(const Experiment& experiment) {
  const int count = experiment.configuration_count();
  auto& [a, b] = pair_;
  if (std::ssize(summaries_) < count) {
    summarise(experiment, static_cast<int>(summaries_.size()));
    if (std::ssize(summaries_) == count) tests_shares_ = is_mixed();
  } else if (a < count) {
    test_pair(a, b, count * (count - 1) / 2);
    pair_ = b + 1 < a ? std::pair(a, b + 1) : std::pair(a + 1, 0);
  } else if (ranking_.empty()) {
    corrected_ = holm_adjusted(p_values_);
    rank(experiment.objective());
  }
  return !ranking_.empty();
}

void Analysis::summarise(const Experiment& experiment, int configuration) {
  Summary& summary = summaries_.emplace_back();
  std::vector<std::vector<double>>& strata = outcomes_.emplace_back();
  std::vector<const Trial*> trials;
  for (int instance = 0; instance < experiment.instance_count(); ++instance) {
    if (instance != instance_.value_or(instance)) continue;
    std::vector<double> outcomes;
    int& solved = summary.solved_by_instance.emplace_back();
    for (int run = 0; run < experiment.run_count(); ++run) {
      const Trial* const trial =
          experiment.trial(experiment.index_of({configuration, instance, run}));
      if (trial == nullptr) continue;
      trials.push_back(trial);
      outcomes.push_back(outcome_of(*trial, experiment.objective()));
      solved += trial->solved() ? 1 : 0;
      if (!trial->solved() || trial->generations > 0) needed_evolution_[instance] = true;
    }
    std::ranges::sort(outcomes);
    summary.runs_by_instance.push_back(static_cast<int>(outcomes.size()));
    if (instance_ || !is_repeat(experiment.plan().instances, instance))
      strata.push_back(std::move(outcomes));
    if (const auto theirs = solved_in_paper(experiment.configurations()[configuration].settings,
                                            experiment.plan().instances[instance].problem))
      summary.solved_in_paper.push_back(*theirs);
  }
  if (summary.solved_in_paper.size() != summary.runs_by_instance.size())
    summary.solved_in_paper.clear();
  if (trials.empty()) return;
  add_totals(summary, trials, experiment.plan().budget, experiment.objective());
  summary.curve = curve_of(trials, experiment.plan().budget);
  summary.by_generation = by_generation(trials);
}

void Analysis::test_pair(int a, int b, int pair_count) {
  // With many pairs only the far tail counts, where the approximation errs on the safe side.
  constexpr double kEffortInAll = 40 * kExactEffort;
  std::vector<Stratum> strata;
  std::vector<Shares> shares;
  for (std::size_t i = 0; i < outcomes_[a].size(); ++i) {
    const auto size_of = [](const auto& values) { return static_cast<int>(values.size()); };
    const std::vector<double>& first = outcomes_[a][i];
    const std::vector<double>& second = outcomes_[b][i];
    strata.push_back({first, second});
    shares.push_back(
        {size_of(successes(first)), size_of(first), size_of(successes(second)), size_of(second)});
  }
  win_shares_.push_back(win_share(strata));
  p_values_.push_back(rank_test(strata, std::min(kExactEffort, kEffortInAll / pair_count)));
  if (tests_shares_) p_values_.push_back(share_test(shares));
}

void Analysis::rank(const Objective& objective) {
  const auto merit = [&](int index) {
    const Summary& summary = summaries_[index];
    return std::tuple(-summary.solved_share(), summary.expected_work.value_or(0),
                      summary.score ? -objective.oriented(summary.score->mean)
                                    : std::numeric_limits<double>::max());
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

Analysis analyse(const Experiment& experiment, std::optional<int> instance) {
  Analysis analysis(experiment, instance);
  while (!analysis.step(experiment)) {
  }
  return analysis;
}

}  // namespace evodoku::lab
