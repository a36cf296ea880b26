#include "solving/scripted.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "solving/fitness.hpp"

namespace evodoku {
namespace {

bool keeps_all(const Geometry& geometry, GridView grid, UnitKind kind, int& broken) {
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    if (geometry.kind_of(unit) != kind || distinct_digits(geometry, grid, unit) == geometry.size())
      continue;
    broken = unit;
    return false;
  }
  return true;
}

/// Empty if there is none.
std::string fault_in(const Layout& layout, GridView grid, GridView fixed) {
  const Geometry& geometry = layout.geometry();
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (fixed[cell] == kBlank || grid[cell] == fixed[cell]) continue;
    return "It changed the given " + std::to_string(fixed[cell]) + " at [" +
           std::to_string(cell / layout.size()) + "][" + std::to_string(cell % layout.size()) +
           "] to " + std::to_string(grid[cell]) + ". Only free cells may change.";
  }
  const bool rows = layout.encoding() == Encoding::rows;
  int broken = 0;
  if (layout.encoding() == Encoding::cells ||
      keeps_all(geometry, grid, rows ? UnitKind::row : UnitKind::box, broken))
    return "";
  int other = 0;
  const bool fits_other = keeps_all(geometry, grid, rows ? UnitKind::box : UnitKind::row, other);
  return "It left " + geometry.unit_name(broken) + " with a digit twice, but under encoding " +
         (rows ? "rows each row" : "boxes each box") +
         " holds every digit once. Encoding cells would allow it" +
         (!fits_other ? "."
          : rows      ? ", and so would boxes."
                      : ", and so would rows.");
}

/// `genome` is the first argument, and gets the result.
void remake(const Script& script, Part part, const Layout& layout, Genome genome, GenomeView second,
            ga::Context& context) {
  const Grid fixed = layout.to_grid(layout.fixed());
  Grid grid = layout.to_grid(genome);
  script.call(part, {grid, second.empty() ? Grid() : layout.to_grid(second), fixed}, context);
  if (context.failure) return;
  if (const std::string fault = fault_in(layout, grid, fixed); !fault.empty())
    return context.fail(script.blame(part, fault));
  std::ranges::copy(layout.to_genome(grid), genome.begin());
}

}  // namespace

void create_by(const Script& script, const Layout& layout, Genome genome, ga::Context& context) {
  std::ranges::copy(layout.fixed(), genome.begin());
  remake(script, Part::create, layout, genome, {}, context);
}

ga::Fitness fitness_by(const Script& script, const Layout& layout, GenomeView genome,
                       ga::Context& context) {
  // Sums and squares of fitness must stay finite too.
  constexpr double kLargest = 1e100;
  Grid grid = layout.to_grid(genome);
  const double fitness = script.call(Part::fitness, {grid}, context);
  if (!(std::abs(fitness) <= kLargest))
    context.fail(script.blame(
        Part::fitness, "It must return a number between -1e100 and 1e100, and not inf or nan."));
  return fitness;
}

ga::Selection selection_by(const Script& script) {
  return [script](const ga::Pool& pool, ga::Context& context) {
    std::vector<double> scores(pool.size());
    for (int member = 0; member < pool.size(); ++member) scores[member] = pool.fitness(member);
    const double index = script.call(Part::select, {.scores = scores}, context);
    if (index < -pool.size() || index >= pool.size() || std::isnan(index)) {
      context.fail(script.blame(
          Part::select, "It returned " + format_number(index) + ", but the indexes go from 0 to " +
                            std::to_string(pool.size() - 1) + ". Is that a score?"));
    }
    const int winner =
        pool.rank(context.failure ? 0 : (static_cast<int>(index) + pool.size()) % pool.size());
    if (context.notes != nullptr)
      context.notes->picks.push_back({winner, pool.size(), pool.size()});
    return winner;
  };
}

ga::Crossover<Digit> crossover_by(const Script& script, const SharedLayout& layout) {
  return [script, layout](GenomeView a, GenomeView b, Genome child, ga::Context& context) {
    std::ranges::copy(a, child.begin());
    remake(script, Part::crossover, *layout, child, b, context);
  };
}

ga::Mutation<Digit> mutation_by(const Script& script, const SharedLayout& layout) {
  return [script, layout](Genome child, ga::Context& context) {
    const Grid before(child.begin(), child.end());
    remake(script, Part::mutate, *layout, child, {}, context);
    const int changed = ga::hamming_distance<Digit>(before, child);
    if (changed == 1)
      context.mutated_gene =
          static_cast<int>(std::ranges::mismatch(before, child).in1 - before.begin());
    if (context.notes != nullptr)
      context.notes->mutation = "The script's mutate changed " + count_of(changed, "cell") + ".";
  };
}

}  // namespace evodoku
