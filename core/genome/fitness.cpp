#include "genome/fitness.hpp"

#include <array>
#include <bit>

#include "genome/kernels.hpp"

namespace evodoku {

int score(const Layout& layout, GenomeView genome) {
  const Geometry& geometry = layout.geometry();
  if (geometry.size() == 9) return kernels::score_9x9(genome, layout.encoding());

  std::array<DigitSet, 3UL * kMaxSize> seen{};
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    for (const int unit : geometry.units_of(layout.cell_of(gene))) seen[unit] |= only(genome[gene]);
  }
  int total = 0;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) total += std::popcount(seen[unit]);
  return total;
}

int distinct_digits(const Geometry& geometry, GridView grid, int unit) {
  DigitSet seen = 0;
  for (const Cell cell : geometry.unit(unit)) seen |= only(grid[cell]);
  return std::popcount(seen);
}

}  // namespace evodoku
