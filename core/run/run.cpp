#include "run/run.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "problem/loop_engine.hpp"
#include "problem/scripted_settings.hpp"

namespace evodoku {

Run::Run(RunSpec spec)
    : spec_(std::move(spec)),
      settings_(spec_.settings),
      engine_(make_engine(*spec_.problem, spec_.settings, spec_.seed, spec_.script)),
      space_(engine_->space()) {
  if (!settings_.has_own_loop()) return;
  loop_settings_ = settings_;
  loop_settings_->structure = Structure::pool;
}

bool Run::advance(std::uint64_t work_limit, ga::Id last, ga::Observer* observer) {
  const bool ended = engine_->advance(work_limit, last, observer);
  if (ended) end_generation();
  return ended;
}

void Run::end_as(const RunEnding& ending) {
  engine_->end_as(ending);
  end_generation();
}

void Run::end_generation() {
  if (state().solved) solved_ = space_->confirms(genes(kBestEver));
  if (loop_settings_) loop_settings_->population = population().size();
  if (!first_best_ && settings_.fitness == "script")
    first_best_ = {state().best.fitness, objective()};
  make_due_edits();
}

void Run::run_to(std::uint64_t work_limit) {
  while (advance(work_limit)) {
  }
}

bool Run::runs_python() const {
  return space_->facts().is_scripted || (!spec_.script.empty() && is_scripted(settings_));
}

std::uint64_t Run::reach(std::uint64_t effort) const {
  if (!runs_python()) return work() + effort;
  // A step of Python takes about as long as an evaluation does without it.
  const std::uint64_t each = std::max<std::uint64_t>(1000, state().birth.steps / (work() + 1));
  return work() + std::max<std::uint64_t>(1, effort / each);
}

std::string Run::fitness_in_words(ga::Fitness fitness) const {
  return std::string(space_->facts().fitness.name) + " " + format_number(shown(fitness));
}

std::string Run::standing(int rank) const {
  const Space::Facts& facts = space_->facts();
  if (!facts.is_scripted || !facts.fitness_is_objective || state().birth.divided_on != 0)
    return space_->standing(genes(rank));
  return fitness_in_words(rank == kBestEver ? state().best.fitness : population().fitness(rank));
}

std::string Run::advice() const {
  const Objective& goal = problem().objective();
  const ga::State& now = state();
  if (now.solved && now.birth.divided_on != 0)
    return "On line " + std::to_string(now.birth.divided_on) +
           ", your fitness divides by zero at the solution, where " +
           format_number(now.best.fitness) + " stands in for it. 1 / (1 + faults) would not.";
  if (now.solved && births() == 1 && space_->facts().is_scripted)
    return std::string("The very first individual reached TARGET. If ") +
           (goal.minimised ? "higher is better, take out" : "lower is better, add") +
           " MINIMISE = True. If yours is not the fitness at which to stop, rename it.";
  if (first_best_ && counters().generations >= 10 && now.best.fitness > first_best_->first &&
      goal.prefers(first_best_->second, objective()))
    return "Your fitness has got better while the true " + std::string(goal.name) +
           " has got worse. " +
           (spec_.script.minimises()
                ? "If higher is better, take out MINIMISE = True."
                : "Higher must be better: negate a cost, or add MINIMISE = True.");
  if (!settings_.has_own_loop() || !stopped() || now.birth.failure) return "";
  if (counters().generations == 0 && births() > 1000)
    return "Call report(population) after each generation, to see it on the map and the charts.";
  return population().size() > 0 && population().id(0) == 0 &&
                 population().fitness(0) > now.best.fitness
             ? "report was given a better genome than evaluate ever was. Only evaluate counts."
             : "";
}

void Run::edit(const Assignment& change) {
  const std::uint64_t generation = next_generation();
  std::vector<Edit> edits = spec_.edits;
  std::erase_if(edits, [&](const Edit& edit) {
    return edit.generation > generation ||
           (edit.generation == generation && edit.change.setting == change.setting);
  });
  edits.push_back({generation, change});
  adopt_edits(std::move(edits));
}

void Run::adopt_edits(std::vector<Edit> edits) {
  spec_.edits = std::move(edits);
  // Making an edit twice is harmless, so the next generation's are simply all made again.
  edits_made_ = std::ranges::lower_bound(spec_.edits, next_generation(), {}, &Edit::generation) -
                spec_.edits.begin();
  if (state().between_generations()) make_due_edits();
}

Settings Run::upcoming_settings() const {
  Settings settings = settings_;
  for (std::size_t i = edits_made_; i < spec_.edits.size(); ++i) {
    if (spec_.edits[i].generation > next_generation()) break;
    spec_.edits[i].change.apply_to(settings);
  }
  return settings;
}

void Run::make_due_edits() {
  const auto is_due = [&] {
    return edits_made_ < spec_.edits.size() &&
           spec_.edits[edits_made_].generation <= next_generation();
  };
  if (!is_due()) return;
  settings_ = upcoming_settings();
  engine_->change_settings(settings_);
  while (is_due()) ++edits_made_;
}

}  // namespace evodoku
