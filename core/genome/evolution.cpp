#include "genome/evolution.hpp"

#include <array>
#include <memory>

#include "genome/crossover.hpp"
#include "genome/mutation.hpp"
#include "genome/propagation.hpp"

namespace evodoku {
namespace {

ga::Structure make_structure(const Settings& settings) {
  constexpr std::array kCounts = {4, 8, 12, 24};
  switch (settings.structure) {
    case Structure::torus:
      return {ga::Torus(settings.population), kCounts[static_cast<int>(settings.neighbours)]};
    case Structure::islands:
      return {ga::Islands(settings.population, settings.islands),
              {static_cast<std::uint64_t>(settings.migration), settings.migrants}};
    case Structure::pool: break;
  }
  return {};
}

ga::Selection make_selection(const Settings& settings, const Layout& layout) {
  switch (settings.selection) {
    case Selection::tournament: return ga::tournament(settings.tournament_size);
    case Selection::roulette: return ga::roulette();
    case Selection::rank: return ga::linear_rank();
    case Selection::random: return ga::truncation(Rate::percent(100));
    case Selection::sharing:
      return ga::sharing(settings.tournament_size,
                         settings.sharing_radius.of(static_cast<int>(layout.free_genes().size())));
    case Selection::truncation: break;
  }
  return ga::truncation(settings.parents);
}

ga::Replacement make_replacement(const Settings& settings) {
  switch (settings.replacement) {
    case Replacement::parent: return ga::succession();
    case Replacement::crowding: return ga::crowding();
    case Replacement::worst: break;
  }
  return settings.structure == Structure::islands
             ? ga::elitism(settings.survivors, ga::Islands(settings.population, settings.islands))
             : ga::elitism(settings.survivors);
}

}  // namespace

ga::Setup<Digit> make_setup(const Settings& settings, const SharedLayout& layout) {
  return {.population = settings.population,
          .structure = make_structure(settings),
          .selection = make_selection(settings, *layout),
          .crossover = make_crossover(settings.crossover, layout),
          .crossover_rate = settings.crossover_rate,
          .random_mate = settings.mate == Mate::random,
          .mutation = make_mutation(settings.mutation, layout),
          .mutation_rate = settings.mutation_rate,
          .replacement = make_replacement(settings),
          .limits = {.patience = static_cast<std::uint64_t>(settings.stall),
                     .restarts = settings.on_stall == OnStall::restart,
                     .evaluations = settings.max_evaluations}};
}

Evolution make_evolution(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed) {
  const SharedLayout layout =
      std::make_shared<const Layout>(propagate(puzzle, propagation_of(settings)), settings.encoding,
                                     settings.start, settings.deal, puzzle.symbols());
  return {SudokuProblem(layout), make_setup(settings, layout), seed, Improvement(layout, settings)};
}

bool can_continue(const Settings& from, const Settings& to) {
  return from.encoding == to.encoding && from.start == to.start && from.deal == to.deal &&
         from.structure == to.structure && from.islands == to.islands &&
         from.population == to.population && propagation_of(from) == propagation_of(to);
}

void change_settings(Evolution& evolution, const Settings& settings) {
  evolution.change_setup(make_setup(settings, evolution.problem().layout()));
  evolution.improvement().follow(settings);
}

}  // namespace evodoku
