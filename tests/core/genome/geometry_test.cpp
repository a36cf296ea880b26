#include <map>
#include <queue>

#include "fixtures.hpp"
#include "genome/crossover.hpp"
#include "genome/distance.hpp"

namespace evodoku::test {
namespace {

/// Of many children of random parents, how many lie off every shortest path between them, and how
/// many are neither parent.
struct Tally {
  int astray = 0;
  int new_grids = 0;
};

Tally tally(Crossover crossover, BoxShape shape, Encoding encoding) {
  Rng rng(1);
  Tally counts;
  const int size = shape.size();
  const auto distance = [&](GenomeView x, GenomeView y) {
    return encoding == Encoding::cells ? hamming_distance(x, y) : swap_distance(x, y, size);
  };
  for (const int percent_given : {0, 40}) {
    const Layout layout(Candidates(random_puzzle(shape, rng, percent_given)), encoding,
                        Start::digits);
    Grid a(layout.gene_count());
    Grid b = a;
    Grid child = a;
    for (int round = 0; round < 100; ++round) {
      randomise(layout, a, rng);
      // Relatives share much, as the parents of a real run do.
      if (round % 4 == 0) {
        randomise(layout, b, rng);
      } else {
        a = child;
      }
      CrossoverChoices choices;
      draw_choices(operator_for(crossover).drawn, size, rng, choices);
      operator_for(crossover).cross({a, b, size}, choices, child);
      counts.astray += distance(a, child) + distance(child, b) != distance(a, b) ? 1 : 0;
      counts.new_grids += child != a && child != b ? 1 : 0;
    }
  }
  return counts;
}

}  // namespace

TEST_CASE("Hamming distance counts the genes that differ") {
  CHECK(hamming_distance(digits("1234 1234"), digits("1234 1234")) == 0);
  CHECK(hamming_distance(digits("1234 1234"), digits("2134 1231")) == 3);
}

TEST_CASE("swap distance is what a breadth-first search finds") {
  const Grid start = digits("314625");
  std::map<Grid, int> swaps = {{start, 0}};
  for (std::queue<Grid> queue({start}); !queue.empty(); queue.pop()) {
    for (int pair = 0; pair < 36; ++pair) {
      Grid next = queue.front();
      std::swap(next[pair / 6], next[pair % 6]);
      if (swaps.emplace(next, swaps[queue.front()] + 1).second) queue.push(next);
    }
  }
  REQUIRE(swaps.size() == 720);
  for (const auto& [permutation, fewest] : swaps)
    REQUIRE(swap_distance(start, permutation, 6) == fewest);
  CHECK(swap_distance(digits("1234 1234 1234"), digits("2341 1234 2143"), 4) == 3 + 0 + 2);
}

TEST_CASE("a geometric crossover's child lies on a shortest path between its parents") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  const Encoding encoding = GENERATE(Encoding::cells, Encoding::rows, Encoding::boxes);
  for (int index = 0; index < std::ssize(crossover_operators()); ++index) {
    const auto crossover = static_cast<Crossover>(index);
    if (crossover == Crossover::order || crossover == Crossover::script ||
        !fits(operator_for(crossover).fits, encoding))
      continue;
    CAPTURE(operator_for(crossover).name, shape.size(), encoding);
    const Tally counts = tally(crossover, shape, encoding);
    CHECK(counts.astray == 0);
    // Copying a parent would pass too.
    CHECK((counts.new_grids > 0) == (crossover != Crossover::none));
  }
}

TEST_CASE("order crossover is not geometric") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  CHECK(tally(Crossover::order, shape, GENERATE(Encoding::rows, Encoding::boxes)).astray > 0);
}

}  // namespace evodoku::test
