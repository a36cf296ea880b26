#include "genome/distance.hpp"

#include "genome/crossover_choices.hpp"

namespace evodoku {
namespace {

/// A cycle of k positions takes k - 1 swaps, and no swap across two cycles helps.
int swaps_in_unit(GenomeView a, GenomeView b) {
  int swaps = 0;
  WideSet seen;
  for (int i = 0; i < std::ssize(a); ++i) {
    if (seen.has(i)) continue;
    const WideSet cycle = cycle_through(a, b, i);
    seen |= cycle;
    swaps += cycle.count() - 1;
  }
  return swaps;
}

}  // namespace

int hamming_distance(GenomeView a, GenomeView b) {
  int differing = 0;
  for (int gene = 0; gene < std::ssize(a); ++gene) differing += a[gene] != b[gene] ? 1 : 0;
  return differing;
}

int swap_distance(GenomeView a, GenomeView b, int size) {
  int swaps = 0;
  for (int unit = 0; unit < std::ssize(a) / size; ++unit) {
    swaps += swaps_in_unit(unit_of(a, unit, size), unit_of(b, unit, size));
  }
  return swaps;
}

}  // namespace evodoku
