#include "genome/crossover.hpp"

#include <algorithm>
#include <utility>

#include "genome/kernels.hpp"

namespace evodoku {
namespace {

// Crossovers of whole genomes.

void clone(const Parents& parents, const CrossoverChoices& /*choices*/, Genome child) {
  std::ranges::copy(parents.a, child.begin());
}

void take_stretch(const Parents& parents, const CrossoverChoices& choices, Genome child) {
  const auto [begin, end] = choices.stretch;
  std::ranges::copy(parents.a, child.begin());
  std::ranges::copy(parents.b.subspan(begin, end - begin), child.begin() + begin);
}

void take_units(const Parents& parents, const CrossoverChoices& choices, Genome child) {
  for (int unit = 0; unit < parents.size; ++unit) {
    const GenomeView donor = choices.unit_coins.has(unit) ? parents.b : parents.a;
    std::ranges::copy(unit_of(donor, unit, parents.size),
                      unit_of(child, unit, parents.size).begin());
  }
}

// Crossovers of one unit. `child` starts as a copy of `a`.

struct UnitChoices {
  WideSet coins;
  Stretch section;
};

/// Puts a digit at a position of a permutation by one swap.
void swap_into_place(Genome unit, int position, Digit digit) {
  std::swap(unit[position], unit[position_of(digit, unit)]);
}

void take_positions(GenomeView b, WideSet positions, Genome child) {
  for (int i = 0; i < std::ssize(child); ++i) child[i] = positions.has(i) ? b[i] : child[i];
}

void uniform(GenomeView /*a*/, GenomeView b, UnitChoices choices, Genome child) {
  take_positions(b, choices.coins, child);
}

void pmx(GenomeView /*a*/, GenomeView b, UnitChoices choices, Genome child) {
  for (int i = choices.section.begin; i < choices.section.end; ++i) swap_into_place(child, i, b[i]);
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
  take_positions(b, cycle_through(a, b, 0), child);
}

/// The coins, read as a number, pick one of the positions at which the parents differ.
void random_cycle(GenomeView a, GenomeView b, UnitChoices choices, Genome child) {
  std::array<std::uint8_t, kMaxLargeSize> differing{};
  std::uint32_t count = 0;
  for (int i = 0; i < std::ssize(a); ++i) {
    if (a[i] != b[i]) differing[count++] = static_cast<std::uint8_t>(i);
  }
  if (count > 0)
    take_positions(b, cycle_through(a, b, differing[choices.coins.narrow() % count]), child);
}

/// Each cycle follows the coin at its first position.
void multicycle(GenomeView a, GenomeView b, UnitChoices choices, Genome child) {
  WideSet decided;
  WideSet from_b;
  for (int i = 0; i < std::ssize(a); ++i) {
    if (a[i] == b[i] || decided.has(i)) continue;
    const WideSet cycle = cycle_through(a, b, i);
    decided |= cycle;
    if (choices.coins.has(i)) from_b |= cycle;
  }
  take_positions(b, from_b, child);
}

/// Keeps a's section and fills the rest with the remaining digits in b's order, both starting after
/// the section. Positions on which the parents agree are skipped, which keeps the givens in place.
void order(GenomeView a, GenomeView b, UnitChoices choices, Genome child) {
  const int size = static_cast<int>(a.size());
  const auto is_kept = [&](int i) { return a[i] == b[i] || choices.section.contains(i); };
  int source = choices.section.end;
  for (int step = 0; step < size; ++step) {
    const int target = (choices.section.end + step) % size;
    if (is_kept(target)) continue;
    while (is_kept(position_of(b[source % size], a))) ++source;
    child[target] = b[source++ % size];
  }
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
    {"none", "The child is a copy of one parent.", Fits::all, Drawn::nothing, clone},
    {"uniform", "Each cell comes from either parent.", Fits::cells, Drawn::coins,
     each_unit<uniform>},
    {"two-point", "One stretch of cells comes from the second parent.", Fits::cells, Drawn::stretch,
     take_stretch},
    {"whole-unit", "Each row or box comes whole from either parent.", Fits::all, Drawn::unit_coins,
     take_units},
    {"one-point", "The first rows or boxes come from one parent, the rest from the other.",
     Fits::all, Drawn::cut, take_stretch},
    {"pmx", "In each row or box, swaps make one section match the second parent.",
     Fits::permutations, Drawn::sections, each_unit<pmx>},
    {"uniform-swap", "At each cell a coin picks a parent, and a swap brings its digit there.",
     Fits::permutations, Drawn::coins, each_unit<uniform_swap>},
    {"one-cycle",
     "In each row or box, the cycle through the first cell (cells that hold the same digits in "
     "both parents) comes from the second.",
     Fits::permutations, Drawn::cycles, each_unit<one_cycle>},
    {"random-cycle", "Like one-cycle, but through a random cell on which the parents differ.",
     Fits::permutations, Drawn::cycles, each_unit<random_cycle>},
    {"multicycle",
     "Each cycle (cells of a row or box that hold the same digits in both parents) comes from "
     "either.",
     Fits::permutations, Drawn::cycles, multicycle_grid},
    {"order",
     "Keeps a section and fills the rest in the second parent's order. Not geometric: a control.",
     Fits::permutations, Drawn::sections, each_unit<order>},
    {"script", "The script's crossover(a, b, free) makes the child.", Fits::all, Drawn::nothing,
     clone, 3},
}};

}  // namespace

std::span<const CrossoverOperator> crossover_operators() { return kCrossovers; }

ga::Crossover<Digit> make_crossover(Crossover crossover, const SharedLayout& layout) {
  if (crossover == Crossover::none) return {};
  return [kind = &operator_for(crossover), size = layout->size(), layout,
          choices = CrossoverChoices()](GenomeView a, GenomeView b, Genome child,
                                        ga::Birth& birth) mutable {
    draw_choices(kind->drawn, size, birth.rng, choices);
    kind->cross({a, b, size}, choices, child);
    if (birth.notes != nullptr)
      note_choices(kind->drawn, choices, *layout, {a, b, size}, child, *birth.notes);
  };
}

}  // namespace evodoku
