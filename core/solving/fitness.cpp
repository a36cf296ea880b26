#include "solving/fitness.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "solving/kernels.hpp"

namespace evodoku {

namespace {

/// What a variant's rules take away.
[[gnu::noinline]] int rule_faults(const Layout& layout, GenomeView genome) {
  const Constraints& constraints = layout.geometry().constraints();
  if (layout.geometry().is_plain()) return 0;
  if (layout.encoding() != Encoding::boxes) return count_faults(constraints, genome);
  std::array<Digit, kMaxCells> grid;  // NOLINT(*-member-init): filled below.
  for (int gene = 0; gene < layout.gene_count(); ++gene) grid[layout.cell_of(gene)] = genome[gene];
  return count_faults(constraints, grid);
}

[[gnu::noinline]] int large_score(const Layout& layout, GenomeView genome) {
  int total = 0;
  for (const WideSet digits : digits_by_unit(layout.geometry(), layout.to_grid(genome)))
    total += digits.count();
  return total;
}

template <std::size_t kMostDigits>
int clashing_pairs(const Layout& layout, GenomeView genome) {
  std::array<std::array<std::uint8_t, kMostDigits + 1>, 3 * kMostDigits> copies{};
  int pairs = 0;
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    for (const int unit : layout.geometry().units_of(layout.cell_of(gene)))
      pairs += genome[gene] == kBlank ? 1 : copies[unit][genome[gene]]++;
  }
  return pairs;
}

}  // namespace

int score_of_units(const Layout& layout, GenomeView genome) {
  const Geometry& geometry = layout.geometry();
  if (geometry.size() == 9 && !geometry.is_jigsaw())
    return kernels::score_9x9(genome, layout.encoding());
  if (is_large(geometry.size())) return large_score(layout, genome);

  std::array<DigitSet, 3UL * kMaxSize> seen{};
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    for (const int unit : geometry.units_of(layout.cell_of(gene))) seen[unit] |= only(genome[gene]);
  }
  int total = 0;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) total += std::popcount(seen[unit]);
  return total;
}

int score(const Layout& layout, GenomeView genome) {
  const int units = score_of_units(layout, genome);
  return layout.geometry().is_plain() ? units : std::max(0, units - rule_faults(layout, genome));
}

int distinct_digits(const Geometry& geometry, GridView grid, int unit) {
  WideSet seen;
  for (const Cell cell : geometry.unit(unit)) seen |= WideSet::of_digit(grid[cell]);
  return seen.count();
}

int peaceful_pairs(const Layout& layout, GenomeView genome) {
  return *top_fitness(layout.geometry(), Measure::pairs) - rule_faults(layout, genome) -
         (is_large(layout.size()) ? clashing_pairs<kMaxLargeSize>
                                  : clashing_pairs<kMaxSize>)(layout, genome);
}

int closeness_of_sums(const Layout& layout, GenomeView genome) {
  const Geometry& geometry = layout.geometry();
  std::array<int, 3UL * kMaxLargeSize> sums{};
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    for (const int unit : geometry.units_of(layout.cell_of(gene))) sums[unit] += genome[gene];
  }
  int closeness = 0;
  for (int unit = 0; unit < geometry.unit_count(); ++unit)
    closeness -= std::abs(sums[unit] - layout.size() * (layout.size() + 1) / 2);
  return closeness - rule_faults(layout, genome);
}

std::optional<int> top_fitness(const Geometry& geometry, Measure measure) {
  switch (measure) {
    case Measure::units:
    case Measure::distinct: return max_score(geometry);
    case Measure::pairs: return max_score(geometry) * (geometry.size() - 1) / 2;
    case Measure::sums: return 0;
    case Measure::script: break;
  }
  return std::nullopt;
}

}  // namespace evodoku
