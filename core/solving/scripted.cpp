#include "solving/scripted.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "script/outline.hpp"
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

Genes numbers_of(GridView grid) { return {grid.begin(), grid.end()}; }

/// The reply's first grid goes to `child`, and a second is its sibling.
void take_grids(const Script& script, Part part, const Layout& layout, const Script::Reply& reply,
                Genome child, ga::Context& context) {
  const std::size_t length = child.size();
  for (std::size_t at = 0; at + length <= reply.numbers.size(); at += length) {
    Grid grid(length);
    std::ranges::transform(
        std::span(reply.numbers).subspan(at, length), grid.begin(), [&](double digit) {
          return static_cast<Digit>(std::max(1.0, std::min<double>(digit, layout.size())));
        });
    if (const std::string fault = fault_in(layout, grid); !fault.empty())
      return context.fail(script.blame(part, fault));
    if (at == 0) {
      std::ranges::copy(layout.to_genome(grid), child.begin());
    } else {
      context.sibling = numbers_of(layout.to_genome(grid));
    }
  }
}

Genes rows_of(const Layout& layout, GenomeView genome) {
  return numbers_of(layout.to_grid(genome));
}

}  // namespace

GenomeShape shape_of_grid(int size) {
  return {
      .low = 1, .high = static_cast<double>(size), .length = size * size, .row = size, .whole = 1};
}

Prelude prelude_of(const Geometry& geometry, GridView givens, std::string_view source) {
  const int size = geometry.size();
  std::string code;
  if (uses_of(source, "GIVENS") > 0) {
    code += "GIVENS = [[";
    for (int cell = 0; cell < geometry.cell_count(); ++cell)
      code.append(cell > 0 && cell % size == 0 ? "],[" : "")
          .append(std::to_string(givens[cell]))
          .append(",");
    code += "]]\n";
  }
  if (uses_of(source, "UNITS") > 0) {
    // Thousands of pairs would take the compiler too many steps.
    code += "UNITS = [[divmod(cell, " + std::to_string(size) + ") for cell in unit] for unit in (";
    const auto add = [&](std::span<const Cell> cells) {
      code += "(";
      for (const int cell : cells) code.append(std::to_string(cell)).append(",");
      code += "),";
    };
    for (int unit = 0; unit < geometry.unit_count(); ++unit) add(geometry.unit(unit));
    for (const Constraints::Group& group : geometry.constraints().groups) {
      if (!group.implied) add(group.cells);
    }
    code += ")]\n";
  }
  return {.code = code};
}

std::string indices_of(int cell, int size) {
  return "[" + std::to_string(cell / size) + "][" + std::to_string(cell % size) + "]";
}

std::string fault_in(const Layout& layout, GridView grid) {
  const Grid fixed = layout.to_grid(layout.fixed());
  const Geometry& geometry = layout.geometry();
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (fixed[cell] == kBlank || grid[cell] == fixed[cell]) continue;
    return "It changed the given " + std::to_string(fixed[cell]) + " at " +
           indices_of(cell, layout.size()) + " to " + std::to_string(grid[cell]) +
           ". Only free cells may change.";
  }
  const bool rows = layout.encoding() == Encoding::rows;
  int broken = 0;
  if (layout.encoding() == Encoding::cells ||
      keeps_all(geometry, grid, rows ? UnitKind::row : UnitKind::box, broken))
    return "";
  int other = 0;
  const bool fits_other = keeps_all(geometry, grid, rows ? UnitKind::box : UnitKind::row, other);
  // As the code has them, from 0.
  const int first = geometry.unit(broken).front();
  const std::string place = rows ? "its grid's [" + std::to_string(first / layout.size()) + "]"
                                 : "the box of " + indices_of(first, layout.size());
  return "It left " + place + " with a digit twice, but under encoding " +
         (rows ? "rows each row" : "boxes each box") +
         " holds every digit once. Encoding cells would allow it" +
         (!fits_other ? "."
          : rows      ? ", and so would boxes."
                      : ", and so would rows.");
}

void create_by(const Script& script, const Layout& layout, Genome genome, ga::Context& context) {
  std::ranges::copy(layout.fixed(), genome.begin());
  const Script::Reply reply =
      script.call(Part::create, shape_of_grid(layout.size()), {rows_of(layout, genome)}, context);
  take_grids(script, Part::create, layout, reply, genome, context);
}

ga::Fitness fitness_by(const Script& script, const Layout& layout, GenomeView genome,
                       ga::Context& context) {
  return fitness_by(script, shape_of_grid(layout.size()), rows_of(layout, genome),
                    score(layout, genome) == max_score(layout.geometry()), context);
}

ga::Crossover<Digit> crossover_by(const Script& script, const SharedLayout& layout) {
  return [script, layout](GenomeView a, GenomeView b, Genome child, ga::Context& context) {
    std::ranges::copy(a, child.begin());
    const Script::Reply reply = script.call(
        Part::crossover, shape_of_grid(layout->size()),
        {rows_of(*layout, a), rows_of(*layout, b), rows_of(*layout, layout->fixed())}, context);
    take_grids(script, Part::crossover, *layout, reply, child, context);
  };
}

ga::Mutation<Digit> mutation_by(const Script& script, const SharedLayout& layout) {
  return [script, layout](Genome child, ga::Context& context) {
    const Genes before = numbers_of(child);
    const Script::Reply reply =
        script.call(Part::mutate, shape_of_grid(layout->size()),
                    {rows_of(*layout, child), rows_of(*layout, layout->fixed())}, context);
    take_grids(script, Part::mutate, *layout, reply, child, context);
    note_mutation(before, numbers_of(child), "cell", context);
  };
}

}  // namespace evodoku
