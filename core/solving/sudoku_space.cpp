#include "solving/sudoku_space.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "ga/permutation.hpp"
#include "problem/setup.hpp"
#include "solving/census.hpp"
#include "solving/crossover.hpp"
#include "solving/gene_mutation.hpp"
#include "solving/mutation.hpp"
#include "solving/propagation.hpp"
#include "solving/scripted.hpp"

namespace evodoku {
namespace {

/// Only a large grid has the second.
constexpr std::array<FlawKind, 2> kFlaws = {
    {{"clashes", "clashes", "True clashes"}, {"unfilled", "unfilled cells", "Unfilled cells"}}};

bool forgets_learning(const Settings& settings) {
  return settings.learning == Heredity::not_inherited && improves_grids(settings);
}

Space::Facts facts_for(const Geometry& geometry, const Settings& settings, const Script& script) {
  const Measure measure = measure_of(settings);
  return {.gene_count = geometry.cell_count(),
          .fitness = {.name = "fitness",
                      .minimised = measure == Measure::script && script.minimises(),
                      .target = top_fitness(geometry, measure),
                      .whole = measure != Measure::script},
          .fitness_is_objective = measure == Measure::distinct && !forgets_learning(settings),
          .top_solves = measure != Measure::sums && measure != Measure::units,
          .part = "digit",
          .distance_unit = settings.encoding == "cells" ? "cell" : "swap",
          .flaws = std::span(kFlaws).first(is_large(geometry.size()) ? 2 : 1)};
}

std::string_view way_of_scoring(Measure measure) {
  switch (measure) {
    case Measure::distinct: return "Counting the different digits in every row, column and box";
    case Measure::units:
      return "Counting the different digits in every row, column and box, and no other rule,";
    case Measure::pairs: return "Counting the pairs that do not clash in every row, column and box";
    case Measure::sums:
      return "Taking a point off for each that a row, column or box is from the right sum";
    case Measure::script: break;
  }
  return "The script's fitness";
}

}  // namespace

SudokuSpace::SudokuSpace(Puzzle puzzle, const Settings& settings, Script script)
    : Space(facts_for(puzzle.geometry(), settings, script)),
      puzzle_(std::move(puzzle)),
      layout_(std::make_shared<const Layout>(make_layout(puzzle_, settings))),
      measure_(measure_of(settings)),
      script_creates_(settings.creation == "script"),
      script_(std::move(script)),
      perfect_(max_score(puzzle_.geometry())),
      propagated_(gene_count() - free_count() - puzzle_.given_count()) {}

void SudokuSpace::randomise(Genome genome, ga::Context& context) const {
  if (script_creates_) return create_by(script_, *layout_, genome, context);
  evodoku::randomise(*layout_, genome, context.rng);
}

ga::Fitness SudokuSpace::other_fitness(GenomeView genome, ga::Context& context) const {
  if (measure_ == Measure::script) return fitness_by(script_, *layout_, genome, context);
  if (measure_ == Measure::units) return score_of_units(*layout_, genome);
  return (measure_ == Measure::pairs ? peaceful_pairs : closeness_of_sums)(*layout_, genome);
}

ga::Setup<Digit> SudokuSpace::setup(const Settings& settings) const {
  ga::Setup<Digit> made = common_setup<Digit>(
      settings, counts_in_steps(settings) ? ga::Scale::steps : ga::Scale::points,
      settings.sharing_radius.of(free_count()));
  if (settings.selection == Selection::script) made.selection = selection_by(script_);
  made.crossover = settings.crossover == "script" ? crossover_by(script_, layout_)
                                                  : make_crossover(settings.crossover, layout_);
  made.self_adapts = settings.mutation == "adaptive";
  made.baldwinian = forgets_learning(settings);
  if (mutation_named(settings.mutation).choice.by_gene) {
    made.mutation = make_gene_mutation(settings.gene_rate, made.self_adapts, layout_);
    made.mutation_rate = Rate::percent(100);
  } else {
    made.mutation = settings.mutation == "script" ? mutation_by(script_, layout_)
                                                  : make_mutation(settings.mutation, layout_);
  }
  return made;
}

Genes SudokuSpace::to_genes(GenomeView genome) const {
  Genes genes(genome.size());
  for (int gene = 0; gene < std::ssize(genome); ++gene)
    genes[layout_->cell_of(gene)] = genome[gene];
  return genes;
}

Grid SudokuSpace::to_genome(GenesView genes) const { return layout_->to_genome(grid_of(genes)); }

Flaws SudokuSpace::flaws_of(GenomeView genome, std::optional<ga::Fitness> fitness) const {
  const auto gaps =
      static_cast<double>(facts().flaws.size() > 1 ? std::ranges::count(genome, kBlank) : 0);
  return {perfect_ - objective_of(genome, fitness) - kCostOfGap * gaps, gaps};
}

float SudokuSpace::diversity_of(const Population& population) const {
  constexpr int kCounted = 64;
  return Census(*layout_, population, kCounted).diversity();
}

std::vector<int> SudokuSpace::free_genes() const {
  std::vector<int> cells;
  cells.reserve(free_count());
  for (const int gene : layout_->free_genes()) cells.push_back(layout_->cell_of(gene));
  return cells;
}

std::string SudokuSpace::fault_in(GenesView genes) const {
  return evodoku::fault_in(*layout_, grid_of(genes));
}

bool SudokuSpace::confirms(GenesView genes) const {
  return evodoku::is_solution(puzzle_, grid_of(genes));
}

double SudokuSpace::distance_between(GenesView a, GenesView b) const {
  if (layout_->encoding() == Encoding::cells) return ga::hamming_distance(a, b);
  const Grid first = to_genome(a);
  const Grid second = to_genome(b);
  const int size = layout_->size();
  int swaps = 0;
  for (int unit = 0; unit < size; ++unit)
    swaps += ga::swap_distance(unit_of(GenomeView(first), unit, size),
                               unit_of(GenomeView(second), unit, size));
  return swaps;
}

std::string SudokuSpace::standing(GenesView genes) const {
  const auto [left, gaps] = flaws_of(to_genome(genes), std::nullopt);
  if (gaps > 0) return count_of(static_cast<std::uint64_t>(gaps), "unfilled cell");
  return format_number(left) + (left == 1 ? " clash" : " clashes");
}

std::string SudokuSpace::account(GenesView /*genes*/, double fitness) const {
  const bool with_rules = measure_ != Measure::units && measure_ != Measure::script &&
                          !puzzle_.geometry().has_only_units();
  const double top = facts().fitness.target.value_or(0);
  return std::string(way_of_scoring(measure_)) +
         (with_rules ? ", less the faults under the other rules," : "") + " gives " +
         format_number(facts().fitness.oriented(fitness)) +
         (top > 0 ? " of " + format_number(top) + "." : ".");
}

std::vector<Field> SudokuSpace::fields(GenesView genes, std::string_view preset) const {
  const auto number = [](auto value) { return static_cast<std::uint64_t>(value); };
  const Grid grid = genes.empty() ? puzzle_.givens() : grid_of(genes);
  const int total = genes.empty() ? 0 : score(*layout_, layout_->to_genome(grid));
  std::vector<Field> own;
  own.reserve(8);
  const auto add = [&](std::string_view name, auto value) {
    own.emplace_back().name = name;
    own.back().value = std::move(value);
  };
  add("puzzle", to_line(puzzle_.givens()));
  add("grid", to_line(grid));
  add("box", to_string(puzzle_.shape()));
  add("rules", rule_names(puzzle_.rules()));
  add("score", number(total));
  add("max-score", number(perfect_));
  if (preset == "blocks") add("cost", number(block_cost(puzzle_.geometry(), total)));
  if (const auto gaps = std::ranges::count(genes, kBlank); gaps > 0) add("unfilled", number(gaps));
  return own;
}

Grid grid_of(GenesView genes) {
  Grid grid(genes.size());
  std::ranges::transform(genes, grid.begin(),
                         [](double digit) { return static_cast<Digit>(digit); });
  return grid;
}

}  // namespace evodoku
