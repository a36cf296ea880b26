#pragma once

#include <map>
#include <utility>

#include "genome/layout.hpp"
#include "genome/settings.hpp"
#include "script/script.hpp"

namespace evodoku {

/// Many children of the same two parents, by their distance to each: Hamming distance under
/// `cells`, and otherwise swap distance.
struct Brood {
  int between_parents = 0;
  /// How many children lie at each pair of distances, to the first and to the second parent.
  std::map<std::pair<int, int>, int> children;
  int count = 0;
  /// Those for which the two distances add up to more than `between_parents`.
  int off_the_line = 0;
  /// A script's, which ended the breeding.
  Failure failure;
};

/// Fewer on large grids, to stay within a frame.
inline int brood_size(const Layout& layout) { return layout.size() > 12 ? 100 : 300; }

/// It draws from a generator of its own, so no run is disturbed. A slow script gets fewer children.
Brood breed_brood(const SharedLayout& layout, GenomeView a, GenomeView b, Crossover crossover,
                  Mutation mutation, int count, const Script& script = {}, Rate gene_rate = {});

}  // namespace evodoku
