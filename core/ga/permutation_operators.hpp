#pragma once

#include <span>
#include <vector>

#include "ga/context.hpp"

// Operators for a permutation of the numbers from 0. It has at least two.

namespace evodoku::ga {

using Permutation = std::span<int>;
using PermutationView = std::span<const int>;

void random_permutation(Permutation genes, Rng& rng);

// These keep positions, order and positions in turn. See permutation.hpp.
void pmx_crossover(PermutationView a, PermutationView b, Permutation child, Context& context);
void order_crossover(PermutationView a, PermutationView b, Permutation child, Context& context);
void cycle_crossover(PermutationView a, PermutationView b, Permutation child, Context& context);

/// Edge recombination (Whitley, Starkweather and Fuquay, 1989) keeps neighbours, as a tour needs.
/// It goes on to a neighbour that both parents have, or else to the one with the fewest left of its
/// own.
void edge_recombination(PermutationView a, PermutationView b, Permutation child, Context& context);

/// Two genes trade places.
void swap_mutation(Permutation child, Context& context);
/// One gene moves to another place.
void insert_mutation(Permutation child, Context& context);
/// A segment is reversed. In a tour, that changes only two edges.
void inversion_mutation(Permutation child, Context& context);

/// For each edge of a tour, from a position to the next, whether another tour has it in either
/// direction.
std::vector<bool> shared_edges(PermutationView tour, PermutationView other);

}  // namespace evodoku::ga
