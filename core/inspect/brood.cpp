#include "inspect/brood.hpp"

#include "ga/generation.hpp"
#include "genome/crossover.hpp"
#include "genome/distance.hpp"
#include "genome/mutation.hpp"

namespace evodoku {

Brood breed_brood(const SharedLayout& layout, GenomeView a, GenomeView b, Crossover crossover,
                  Mutation mutation, int count) {
  const auto distance = [&](GenomeView one, GenomeView other) {
    return layout->encoding() == Encoding::cells ? hamming_distance(one, other)
                                                 : swap_distance(one, other, layout->size());
  };
  Brood brood = {.between_parents = distance(a, b), .count = count};
  const ga::Setup<Digit> setup = {.crossover = make_crossover(crossover, layout),
                                  .mutation = make_mutation(mutation, layout)};
  ga::Birth birth(1);
  Grid child(a.size());
  for (int i = 0; i < count; ++i) {
    ga::breed(
        setup, [&, picks = 0]() mutable { return picks++ == 0 ? a : b; }, Genome(child), birth);
    const std::pair<int, int> at = {distance(a, child), distance(child, b)};
    ++brood.children[at];
    brood.off_the_line += at.first + at.second > brood.between_parents ? 1 : 0;
  }
  return brood;
}

}  // namespace evodoku
