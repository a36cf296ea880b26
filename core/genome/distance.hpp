#pragma once

#include "genome/layout.hpp"

// A crossover is *geometric* under a distance when every child lies on a shortest path between its
// parents: d(a, child) + d(child, b) = d(a, b).

namespace evodoku {

/// The number of genes that differ.
int hamming_distance(GenomeView a, GenomeView b);

/// The fewest swaps within units that turn one genome into the other. Every unit of both, `size`
/// genes long, must be a permutation of the same digits.
int swap_distance(GenomeView a, GenomeView b, int size);

}  // namespace evodoku
