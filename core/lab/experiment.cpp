#include "lab/experiment.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "genome/fitness.hpp"
#include "genome/propagation.hpp"
#include "run/report.hpp"

namespace evodoku::lab {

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
      trials_(configuration_count() * puzzle_count() * run_count()) {}

int Experiment::max_score() const { return evodoku::max_score(plan_.puzzles[0].puzzle.geometry()); }

std::string_view Experiment::unit() const {
  const auto does_more = [](const Configuration& configuration) {
    const Settings& settings = configuration.settings;
    return propagation_of(settings) != Propagation::none || settings.improves();
  };
  return std::ranges::any_of(configurations_, does_more) ? "work" : "evaluations";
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
  spec.script = plan_.script;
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
  if (slot) return;
  slot = std::move(trial);
  ++finished_;
  failed_ += slot->ending == Ending::failed ? 1 : 0;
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

TrialRun::TrialRun(const Experiment& experiment, int index)
    : run_(experiment.spec_of(index)), budget_(experiment.plan().budget), trial_{.index = index} {}

std::optional<Trial> TrialRun::advance() {
  constexpr std::uint64_t kGenesPerSlice = 800'000;
  std::uint64_t work = run_.work();
  const std::uint64_t pause =
      std::min(budget_, run_.reach(kGenesPerSlice / run_.layout().gene_count()));
  // One unit of work at a time, to see exactly when each improvement comes.
  for (bool stopped = false; work < pause && !stopped;) {
    stopped = (run_.advance(work + 1) || run_.work() == work) && run_.stopped();
    work = run_.work();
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

}  // namespace evodoku::lab
