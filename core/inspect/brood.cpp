#include "inspect/brood.hpp"

#include "ga/generation.hpp"
#include "genome/distance.hpp"
#include "genome/evolution.hpp"

namespace evodoku {

Brood breed_brood(const SharedLayout& layout, GenomeView a, GenomeView b, Crossover crossover,
                  Mutation mutation, int count, const Script& script, Rate gene_rate) {
  constexpr std::uint64_t kMostToil = 300'000;
  const auto distance = [&](GenomeView one, GenomeView other) {
    return layout->encoding() == Encoding::cells ? hamming_distance(one, other)
                                                 : swap_distance(one, other, layout->size());
  };
  Brood brood = {.between_parents = distance(a, b)};
  const ga::Setup<Digit> setup = make_setup(
      {.crossover = crossover, .mutation = mutation, .gene_rate = gene_rate}, layout, script);
  ga::Birth birth(1);
  Grid child(a.size());
  for (; brood.count < count && birth.toil < kMostToil; ++brood.count) {
    birth.trait = 0;
    ga::breed(
        setup, [&, picks = 0]() mutable { return picks++ == 0 ? a : b; }, Genome(child), birth);
    brood.failure = birth.failure;
    if (brood.failure) break;
    const std::pair<int, int> at = {distance(a, child), distance(child, b)};
    ++brood.children[at];
    brood.off_the_line += at.first + at.second > brood.between_parents ? 1 : 0;
  }
  return brood;
}

}  // namespace evodoku
