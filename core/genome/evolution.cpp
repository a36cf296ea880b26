#include "genome/evolution.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "genome/crossover.hpp"
#include "genome/gene_mutation.hpp"
#include "genome/mutation.hpp"
#include "genome/propagation.hpp"
#include "genome/scripted.hpp"

namespace evodoku {
namespace {

ga::Structure make_structure(const Settings& settings) {
  switch (settings.structure) {
    case Structure::torus: return {ga::Torus(settings.population), count_of_neighbours(settings)};
    case Structure::islands:
      return {ga::Islands(settings.population, settings.islands),
              {static_cast<std::uint64_t>(settings.migration), settings.migrants}};
    case Structure::pool: break;
  }
  return {};
}

ga::Scale scale_of(const Settings& settings) {
  return settings.counts_in_steps() ? ga::Scale::steps : ga::Scale::points;
}

ga::Selection make_selection(const Settings& settings, const Layout& layout, const Script& script) {
  switch (settings.selection) {
    case Selection::script: return selection_by(script);
    case Selection::tournament: return ga::tournament(settings.tournament_size);
    case Selection::roulette: return ga::roulette(scale_of(settings));
    case Selection::rank: return ga::linear_rank();
    case Selection::random: return ga::truncation(Rate::percent(100));
    case Selection::sharing:
      return ga::sharing(settings.tournament_size,
                         settings.sharing_radius.of(static_cast<int>(layout.free_genes().size())),
                         scale_of(settings));
    case Selection::truncation: break;
  }
  return ga::truncation(settings.parents);
}

ga::Replacement make_replacement(const Settings& settings) {
  const auto fraction = [](Rate rate) { return rate.millionths / double{Rate::kOne}; };
  switch (settings.replacement) {
    case Replacement::parent: return ga::succession();
    case Replacement::crowding: return ga::crowding();
    case Replacement::comma: return ga::best_children(settings.offspring);
    case Replacement::annealing:
      return ga::annealing(fraction(settings.temperature), fraction(settings.cooling),
                           scale_of(settings));
    case Replacement::generational:
    case Replacement::steady_state:
    case Replacement::worst: break;
  }
  const Rate survivors = surviving_share(settings);
  return settings.structure == Structure::islands
             ? ga::elitism(survivors, ga::Islands(settings.population, settings.islands))
             : ga::elitism(survivors);
}

ga::Mutation<Digit> mutation_for(const Settings& settings, const SharedLayout& layout,
                                 const Script& script) {
  if (settings.mutation == Mutation::script) return mutation_by(script, layout);
  return settings.mutates_by_gene()
             ? make_gene_mutation(settings.gene_rate, settings.mutation == Mutation::adaptive,
                                  layout)
             : make_mutation(settings.mutation, layout);
}

}  // namespace

int count_of_neighbours(const Settings& settings) {
  constexpr std::array kCounts = {4, 8, 12, 24};
  return kCounts[static_cast<int>(settings.neighbours)];
}

ga::Limits limits_of(const Settings& settings) {
  return {.patience = static_cast<std::uint64_t>(settings.stall),
          .restarts = settings.on_stall == OnStall::restart,
          .evaluations = settings.max_evaluations,
          .generations = settings.max_generations};
}

Rate surviving_share(const Settings& settings) {
  if (settings.replacement == Replacement::worst) return settings.survivors;
  const int count = settings.replacement == Replacement::generational   ? settings.elite
                    : settings.replacement == Replacement::steady_state ? settings.population
                                                                        : 0;
  // Rounded down, since Rate::of rounds up.
  return {static_cast<std::uint32_t>(
      std::uint64_t{Rate::kOne} * std::min(count, settings.population - 1) / settings.population)};
}

SudokuProblem::SudokuProblem(SharedLayout layout, const Settings& settings, Script script)
    : layout_(std::move(layout)),
      measure_(settings.fitness),
      creation_(settings.creation),
      script_(std::move(script)),
      perfect_(max_score(layout_->geometry())) {}

void SudokuProblem::randomise(Genome genome, ga::Birth& birth) const {
  if (creation_ == Creation::script) return create_by(script_, *layout_, genome, birth);
  evodoku::randomise(*layout_, genome, birth.rng);
}

ga::Fitness SudokuProblem::other_fitness(GenomeView genome, ga::Birth& birth) const {
  if (measure_ == Measure::script) return fitness_by(script_, *layout_, genome, birth);
  if (measure_ == Measure::units) return score_of_units(*layout_, genome);
  return (measure_ == Measure::pairs ? peaceful_pairs : closeness_of_sums)(*layout_, genome);
}

ga::Setup<Digit> make_setup(const Settings& settings, const SharedLayout& layout,
                            const Script& script) {
  return {.population = settings.population,
          .structure = make_structure(settings),
          .selection = make_selection(settings, *layout, script),
          .crossover = settings.crossover == Crossover::script
                           ? crossover_by(script, layout)
                           : make_crossover(settings.crossover, layout),
          .crossover_rate = settings.crossover_rate,
          .random_mate = settings.mate == Mate::random,
          .mutation = mutation_for(settings, layout, script),
          .mutation_rate = settings.mutates_by_gene() ? Rate::percent(100) : settings.mutation_rate,
          .inherits_trait = settings.mutation == Mutation::adaptive,
          .forgets_learning = settings.forgets_learning(),
          .replacement = make_replacement(settings),
          .limits = limits_of(settings)};
}

Evolution make_evolution(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed,
                         const Script& script) {
  const SharedLayout layout = std::make_shared<const Layout>(make_layout(puzzle, settings));
  return {SudokuProblem(layout, settings, script), make_setup(settings, layout, script), seed,
          Improvement(layout, settings)};
}

bool can_continue(const Settings& from, const Settings& to) {
  return from.encoding == to.encoding && from.start == to.start && from.deal == to.deal &&
         from.fitness == to.fitness && from.creation == to.creation &&
         from.forgets_learning() == to.forgets_learning() && from.structure == to.structure &&
         from.islands == to.islands && from.population == to.population &&
         propagation_of(from) == propagation_of(to);
}

void change_settings(Evolution& evolution, const Settings& settings) {
  evolution.change_setup(
      make_setup(settings, evolution.problem().layout(), evolution.problem().script()));
  evolution.improvement().follow(settings);
}

}  // namespace evodoku
