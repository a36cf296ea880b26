#include "lab/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "genome/fitness.hpp"
#include "genome/propagation.hpp"
#include "run/history.hpp"
#include "run/report.hpp"

namespace evodoku::lab {

std::uint64_t checkpoint_after(std::uint64_t work) {
  for (std::uint64_t decade = 1;; decade *= 10) {
    for (const std::uint64_t tenths : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
      if (decade * tenths / 10 > work) return decade * tenths / 10;
    }
  }
}

int Trial::score_at(std::uint64_t by_work) const {
  const auto later = std::ranges::upper_bound(
      improvements, by_work, {}, [](const Improvement& i) { return std::uint64_t{i.work}; });
  return later == improvements.begin() ? 0 : (later - 1)->score;
}

Result<Experiment> Experiment::make(Plan plan) {
  if (Failure failure = check_plan(plan)) return *failure;
  return Experiment(std::move(plan));
}

Experiment::Experiment(Plan plan)
    : plan_(std::move(plan)),
      configurations_(configurations_of(plan_)),
      trials_(configurations_.size() * puzzle_count() * run_count()) {}

int Experiment::max_score() const { return evodoku::max_score(plan_.puzzles[0].puzzle.geometry()); }

std::string_view Experiment::unit() const {
  const auto does_more = [](const Configuration& configuration) {
    const Settings& settings = configuration.settings;
    return propagation_of(settings) != Propagation::none || settings.improves();
  };
  return std::ranges::any_of(configurations_, does_more) ? "work" : "evaluations";
}

std::string Experiment::measure() const {
  const auto is_usual = [](const Configuration& each) {
    return each.settings.fitness == Measure::distinct;
  };
  return std::ranges::all_of(configurations_, is_usual) ? "fitness" : "score";
}

Place Experiment::place_of(int index) const {
  const int round = index / configuration_count();
  return {index % configuration_count(), round % puzzle_count(), round / puzzle_count()};
}

int Experiment::index_of(const Place& place) const {
  return (place.run * puzzle_count() + place.puzzle) * configuration_count() + place.configuration;
}

RunSpec Experiment::spec_of(int index) const {
  const Place place = place_of(index);
  const Configuration& configuration = configurations_[place.configuration];
  RunSpec spec(plan_.puzzles[place.puzzle].puzzle, *configuration.preset);
  spec.settings = configuration.settings;
  spec.script = configuration.script;
  spec.seed = plan_.seed + place.run;
  return spec;
}

Link Experiment::replay_link(const Trial& trial) const {
  Link link(spec_of(trial.index));
  link.run = true;
  // A run stops by itself at its budget of evaluations, but knows nothing of one in work.
  if (trial.ending == Ending::budget && trial.evaluations < plan_.budget &&
      trial.work >= plan_.budget)
    link.until = plan_.budget;
  return link;
}

void Experiment::add(Trial trial) {
  std::optional<Trial>& slot = trials_[trial.index];
  if (slot && (slot->computed || !trial.computed)) return;
  const auto outcome = [](const Trial& of) {
    return std::tie(of.ending, of.work, of.evaluations, of.generations, of.digest, of.improvements);
  };
  corrected_ += slot && outcome(*slot) != outcome(trial) ? 1 : 0;
  finished_ += slot ? 0 : 1;
  failed_ -= slot && slot->ending == Ending::failed ? 1 : 0;
  slot = std::move(trial);
  failed_ += slot->ending == Ending::failed ? 1 : 0;
  ++changes_;
}

std::string Experiment::failures_in_words() const {
  return failed_ == 0 ? ""
                      : count_of(failed_, "run") +
                            " ended with an error in the script, and count as unsolved. Replay one "
                            "to see the error.";
}

std::vector<int> Experiment::missing() const {
  std::vector<int> indices;
  for (int index = 0; index < trial_count(); ++index) {
    if (!trials_[index]) indices.push_back(index);
  }
  return indices;
}

std::string Experiment::corrections_in_words() const {
  return corrected_ == 0 ? ""
                         : "The file was wrong about " + count_of(corrected_, "run") +
                               ". The results use what was computed here.";
}

std::vector<int> Experiment::unchecked() const {
  std::vector<int> indices;
  for (const std::optional<Trial>& trial : trials_) {
    if (trial && !trial->computed) indices.push_back(trial->index);
  }
  return indices;
}

TrialRun::TrialRun(const Experiment& experiment, int index)
    : run_(experiment.spec_of(index)), budget_(experiment.plan().budget), trial_{.index = index} {}

std::optional<Trial> TrialRun::advance() {
  constexpr std::uint64_t kGenesPerSlice = 800'000;
  std::uint64_t work = run_.work();
  const std::uint64_t pause =
      std::min(budget_, run_.reach(kGenesPerSlice / run_.layout().gene_count()));
  // One unit of work at a time, to see exactly when each improvement comes.
  for (bool stopped = false; work < pause && !stopped;) {
    const bool generation_ended = run_.advance(work + 1);
    stopped = (generation_ended || run_.work() == work) && run_.stopped();
    work = run_.work();
    if (generation_ended && (stopped || work >= checkpoint_)) take_snapshot();
    if (run_.champion_score() > trial_.score())
      trial_.improvements.push_back({static_cast<std::uint32_t>(work), run_.champion_score()});
  }
  if (work < budget_ && !run_.stopped()) return std::nullopt;

  const StopReason reason = stop_reason_of(run_);
  trial_.ending = reason == StopReason::solved   ? Ending::solved
                  : reason == StopReason::stall  ? Ending::stall
                  : reason == StopReason::failed ? Ending::failed
                                                 : Ending::budget;
  trial_.work = work;
  trial_.evaluations = run_.counters().evaluations;
  trial_.generations = run_.counters().generations;
  trial_.digest = run_.digest();
  return trial_;
}

void TrialRun::take_snapshot() {
  // By distinct digits, so that configurations with different fitnesses share an axis.
  const Population& population = run_.population();
  double total = 0;
  for (int rank = 0; rank < population.size(); ++rank) {
    total += run_.fitness_is_score() ? population.fitness(rank)
                                     : score(run_.layout(), population.genome(rank));
  }
  trial_.snapshots.push_back(
      {static_cast<std::uint32_t>(run_.work()),
       static_cast<std::uint32_t>(std::lround(10 * total / std::max(1, population.size()))),
       static_cast<std::uint32_t>(std::lround(1000 * diversity_of(run_)))});
  checkpoint_ = checkpoint_after(run_.work());
}

}  // namespace evodoku::lab
