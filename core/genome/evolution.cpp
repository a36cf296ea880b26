#include "genome/evolution.hpp"

#include <memory>

#include "genome/crossover.hpp"
#include "genome/mutation.hpp"
#include "genome/propagation.hpp"

namespace evodoku {
namespace {

ga::Selection make_selection(const Settings& settings) {
  switch (settings.selection) {
    case Selection::tournament: return ga::tournament(settings.tournament_size);
    case Selection::roulette: return ga::roulette();
    case Selection::rank: return ga::linear_rank();
    case Selection::truncation: break;
  }
  return ga::truncation(settings.parents);
}

}  // namespace

ga::Setup<Digit> make_setup(const Settings& settings, const SharedLayout& layout) {
  return {.population = settings.population,
          .selection = make_selection(settings),
          .crossover = make_crossover(settings.crossover, layout),
          .crossover_rate = settings.crossover_rate,
          .random_mate = settings.mate == Mate::random,
          .mutation = make_mutation(settings.mutation, layout),
          .mutation_rate = settings.mutation_rate,
          .replacement = ga::elitism(settings.survivors),
          .limits = {.patience = static_cast<std::uint64_t>(settings.stall),
                     .restarts = settings.on_stall == OnStall::restart,
                     .evaluations = settings.max_evaluations}};
}

Evolution make_evolution(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed) {
  const SharedLayout layout = std::make_shared<const Layout>(
      propagate(puzzle, propagation_of(settings)), settings.encoding, settings.start);
  return {SudokuProblem(layout), make_setup(settings, layout), seed, Improvement(layout, settings)};
}

bool can_continue(const Settings& from, const Settings& to) {
  return from.encoding == to.encoding && from.start == to.start &&
         from.population == to.population && propagation_of(from) == propagation_of(to);
}

void change_settings(Evolution& evolution, const Settings& settings) {
  evolution.change_setup(make_setup(settings, evolution.problem().layout()));
  evolution.improvement().follow(settings);
}

}  // namespace evodoku
