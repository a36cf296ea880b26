#include "solving/crossover.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "ga/permutation.hpp"
#include "solving/kernels.hpp"

namespace evodoku {
namespace {

// Crossovers of whole genomes.

void clone(const Parents& parents, const CrossoverChoices& /*choices*/, Genome child) {
  std::ranges::copy(parents.a, child.begin());
}

void take_stretch(const Parents& parents, const CrossoverChoices& choices, Genome child) {
  ga::splice(parents.a, parents.b, choices.stretch, child);
}

void take_units(const Parents& parents, const CrossoverChoices& choices, Genome child) {
  for (int unit = 0; unit < parents.size; ++unit) {
    const GenomeView donor = choices.unit_coins.has(unit) ? parents.b : parents.a;
    std::ranges::copy(unit_of(donor, unit, parents.size),
                      unit_of(child, unit, parents.size).begin());
  }
}

// Crossovers of one unit, mostly those of ga/. `child` starts as a copy of `a`.

struct UnitChoices {
  WideSet coins;
  ga::Segment section;
};

/// Puts a digit at a position of a permutation by one swap.
void swap_into_place(Genome unit, int position, Digit digit) {
  std::swap(unit[position], *std::ranges::find(unit, digit));
}

void uniform(GenomeView /*a*/, GenomeView b, UnitChoices choices, Genome child) {
  ga::take_where(b, [&](int i) { return choices.coins.has(i); }, child);
}

void pmx(GenomeView /*a*/, GenomeView b, UnitChoices choices, Genome child) {
  ga::pmx(b, choices.section, child);
}

/// Both parents walk toward each other, one swap at a time, and the child is where they meet.
void uniform_swap(GenomeView /*a*/, GenomeView b, UnitChoices choices, Genome child) {
  std::array<Digit, kMaxLargeSize> storage{};
  const Genome other = Genome(storage).first(b.size());
  std::ranges::copy(b, other.begin());
  for (int i = 0; i < std::ssize(child); ++i) {
    if (child[i] == other[i]) continue;
    if (choices.coins.has(i)) {
      swap_into_place(child, i, other[i]);
    } else {
      swap_into_place(other, i, child[i]);
    }
  }
}

/// Goldberg's cycle crossover, which the paper uses. It leaves a unit alone if the parents agree on
/// its first position, as they always do on a given.
void one_cycle(GenomeView a, GenomeView b, UnitChoices /*choices*/, Genome child) {
  if (a[0] != b[0]) ga::take_cycle(a, b, 0, child);
}

/// The coins, read as a number, pick one of the positions at which the parents differ.
void random_cycle(GenomeView a, GenomeView b, UnitChoices choices, Genome child) {
  std::array<std::uint8_t, kMaxLargeSize> differing{};
  std::uint32_t count = 0;
  for (int i = 0; i < std::ssize(a); ++i) {
    if (a[i] != b[i]) differing[count++] = static_cast<std::uint8_t>(i);
  }
  if (count > 0) ga::take_cycle(a, b, differing[choices.coins.narrow() % count], child);
}

/// Each cycle follows the coin at its first position.
void multicycle(GenomeView a, GenomeView b, UnitChoices choices, Genome child) {
  ga::cycle(a, b, [&](int first) { return choices.coins.has(first); }, child);
}

/// Positions on which the parents agree are kept too, which keeps the givens in place.
void order(GenomeView a, GenomeView b, UnitChoices choices, Genome child) {
  ga::order(
      a, b, choices.section.end, [&](int i) { return a[i] == b[i] || choices.section.contains(i); },
      child);
}

/// The paper's product crossover: one that is geometric on each unit is geometric on the grid.
template <void (*kCrossUnit)(GenomeView, GenomeView, UnitChoices, Genome)>
void each_unit(const Parents& parents, const CrossoverChoices& choices, Genome child) {
  const auto [a, b, size] = parents;
  std::ranges::copy(a, child.begin());
  for (int unit = 0; unit < size; ++unit) {
    kCrossUnit(unit_of(a, unit, size), unit_of(b, unit, size),
               {choices.coins_of(unit, size), choices.sections[unit]}, unit_of(child, unit, size));
  }
}

void multicycle_grid(const Parents& parents, const CrossoverChoices& choices, Genome child) {
  if (parents.size == 9) {
    kernels::multicycle_9x9(parents.a, parents.b, choices.coins, child);
  } else {
    each_unit<multicycle>(parents, choices, child);
  }
}

constexpr std::array<CrossoverOperator, 12> kCrossovers = {{
    {{"none", "The child is a copy of one parent."}, Drawn::nothing, clone},
    {{"uniform", "Each cell comes from either parent.", "cells"}, Drawn::coins, each_unit<uniform>},
    {{"two-point", "One stretch of cells comes from the second parent.", "cells", kRare},
     Drawn::stretch,
     take_stretch},
    {{.name = "whole-unit",
      .help = "Each row or box comes whole from either parent.",
      .fallback = true},
     Drawn::unit_coins,
     take_units},
    {{"one-point", "The first rows or boxes come from one parent, the rest from the other."},
     Drawn::cut,
     take_stretch},
    {{"pmx", "In each row or box, swaps make one section match the second parent.", "rows or boxes",
      kRare},
     Drawn::sections,
     each_unit<pmx>},
    {{"uniform-swap", "At each cell a coin picks a parent, and a swap brings its digit there.",
      "rows or boxes", kRare},
     Drawn::coins,
     each_unit<uniform_swap>},
    {{"one-cycle",
      "In each row or box, the cycle through the first cell (cells that hold the same digits in "
      "both parents) comes from the second.",
      "rows or boxes", kRare},
     Drawn::cycles,
     each_unit<one_cycle>},
    {{"random-cycle", "Like one-cycle, but through a random cell on which the parents differ.",
      "rows or boxes", kRare},
     Drawn::cycles,
     each_unit<random_cycle>},
    {{"multicycle",
      "Each cycle (cells of a row or box that hold the same digits in both parents) comes from "
      "either.",
      "rows or boxes"},
     Drawn::cycles,
     multicycle_grid},
    {{"order",
      "Keeps a section and fills the rest in the second parent's order. Not geometric: a control.",
      "rows or boxes", kRare},
     Drawn::sections,
     each_unit<order>},
    {{"script", "The script's crossover(a, b, free) makes the child."}, Drawn::nothing, clone},
}};

}  // namespace

std::span<const CrossoverOperator> crossover_operators() { return kCrossovers; }

const CrossoverOperator& crossover_named(std::string_view name) {
  return *std::ranges::find(kCrossovers, name,
                            [](const CrossoverOperator& each) { return each.choice.name; });
}

ga::Crossover<Digit> make_crossover(std::string_view name, const SharedLayout& layout) {
  if (name == "none") return {};
  return
      [kind = &crossover_named(name), size = layout->size(), layout, choices = CrossoverChoices()](
          GenomeView a, GenomeView b, Genome child, ga::Context& context) mutable {
        draw_choices(kind->drawn, size, context.rng, choices);
        kind->cross({a, b, size}, choices, child);
        if (context.notes != nullptr)
          note_choices(kind->drawn, choices, *layout, {a, b, size}, child, *context.notes);
      };
}

}  // namespace evodoku
