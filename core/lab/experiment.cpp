#include "lab/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "run/report.hpp"

namespace evodoku::lab {

std::uint64_t checkpoint_after(std::uint64_t work) {
  for (std::uint64_t decade = 1;; decade *= 10) {
    for (const std::uint64_t tenths : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
      if (decade * tenths / 10 > work) return decade * tenths / 10;
    }
  }
}

std::uint64_t generation_after(std::uint64_t generation) {
  const std::uint64_t step = std::max<std::uint64_t>(1, std::bit_floor(generation) / 16);
  return (generation / step + 1) * step;
}

double score_in(std::span<const Improvement> improvements, std::uint64_t by) {
  const auto later = std::ranges::upper_bound(
      improvements, by, {}, [](const Improvement& i) { return std::uint64_t{i.work}; });
  return later == improvements.begin() ? 0 : (later - 1)->score;
}

Result<Experiment> Experiment::make(Plan plan) {
  if (Failure failure = check_plan(plan)) return *failure;
  return Experiment(std::move(plan));
}

Experiment::Experiment(Plan plan)
    : plan_(std::move(plan)),
      configurations_(configurations_of(plan_)),
      trials_(configurations_.size() * instance_count() * run_count()) {}

std::string_view Experiment::unit() const {
  const auto does_more = [&](const Configuration& each) {
    return plan_.table().logic(each.settings) > 0 || plan_.table().improves(each.settings);
  };
  return std::ranges::any_of(configurations_, does_more) ? "work" : "evaluations";
}

std::string Experiment::measure() const {
  const auto is_usual = [&](const Configuration& each) {
    return each.settings.fitness == plan_.table().plain.fitness;
  };
  return plan_.problem()->measure_name(std::ranges::all_of(configurations_, is_usual));
}

Place Experiment::place_of(int index) const {
  const int round = index / configuration_count();
  return {index % configuration_count(), round % instance_count(), round / instance_count()};
}

int Experiment::index_of(const Place& place) const {
  return (place.run * instance_count() + place.instance) * configuration_count() +
         place.configuration;
}

RunSpec Experiment::spec_of(int index) const {
  const Place place = place_of(index);
  const Configuration& configuration = configurations_[place.configuration];
  RunSpec spec(plan_.instances[place.instance].problem, *configuration.preset);
  spec.settings = configuration.settings;
  spec.script = spec.problem->bound(configuration.script);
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
  constexpr std::uint64_t kSliceTime = 800'000;
  std::uint64_t work = run_.work();
  const std::uint64_t pause = std::min(budget_, run_.reach(run_.problem().work_in(kSliceTime)));
  // One unit of work at a time, to see exactly when each improvement comes.
  for (bool stopped = false; work < pause && !stopped;) {
    const bool generation_ended = run_.advance(work + 1);
    stopped = (generation_ended || run_.work() == work) && run_.stopped();
    work = run_.work();
    if (std::exchange(best_seen_, run_.state().best.id) != run_.state().best.id) note_improvement();
    if (generation_ended && (stopped || work >= checkpoint_)) take_snapshot();
    if (generation_ended) note_generation(false);
  }
  if (work < budget_ && !run_.stopped()) return std::nullopt;

  note_generation(true);
  const StopReason reason = stop_reason_of(run_);
  const bool ended_itself =
      reason == StopReason::stall || reason == StopReason::returned || reason == StopReason::solved;
  trial_.ending = reason == StopReason::solved && run_.problem().objective().target ? Ending::solved
                  : ended_itself                                                    ? Ending::stall
                  : reason == StopReason::failed                                    ? Ending::failed
                                                 : Ending::budget;
  trial_.work = work;
  trial_.evaluations = run_.counters().evaluations;
  trial_.generations = run_.counters().generations;
  trial_.digest = run_.digest();
  return trial_;
}

void TrialRun::note_improvement() {
  constexpr std::size_t kAllKept = 100;
  std::vector<Improvement>& all = trial_.improvements;
  const Improvement now = {static_cast<std::uint32_t>(run_.work()), run_.objective()};
  if (!all.empty() && !run_.problem().objective().prefers(now.score, all.back().score)) return;
  // A puzzle has few, but a real number may improve without end. The last before each checkpoint
  // stays.
  if (all.size() >= kAllKept && !is_puzzle(run_.problem().kind()) &&
      checkpoint_after(all.back().work - 1) >= now.work)
    all.pop_back();
  all.push_back(now);
}

void TrialRun::note_generation(bool last) {
  const std::uint64_t generation = run_.next_generation() - 1;
  if (trial_.improvements.empty() || (generation < generation_due_ && !last)) return;
  generation_due_ = generation_after(generation);
  if (trial_.by_generation.empty() || trial_.by_generation.back().score != trial_.score())
    trial_.by_generation.push_back({static_cast<std::uint32_t>(generation), trial_.score()});
}

void TrialRun::take_snapshot() {
  // By the objective, so that configurations with different fitnesses share an axis.
  const int size = run_.population().size();
  double total = 0;
  for (int rank = 0; rank < size; ++rank) total += run_.engine().objective(rank);
  const double tenths = 10 * total / std::max(1, size);
  trial_.snapshots.push_back(
      {static_cast<std::uint32_t>(run_.work()),
       run_.problem().objective().whole ? std::round(tenths) : tenths,
       static_cast<std::uint32_t>(std::lround(1000 * run_.engine().diversity()))});
  checkpoint_ = checkpoint_after(run_.work());
}

}  // namespace evodoku::lab
