#include <cstddef>
#include <map>
#include <queue>
#include <string_view>
#include <utility>

#include "fixtures.hpp"
#include "ga/permutation.hpp"
#include "solving/crossover.hpp"

namespace evodoku::test {
namespace {

int hamming_distance(GenomeView a, GenomeView b) { return ga::hamming_distance(a, b); }

int swap_distance(GenomeView a, GenomeView b, std::size_t size) {
  int swaps = 0;
  for (std::size_t unit = 0; unit < a.size() / size; ++unit)
    swaps += ga::swap_distance(unit_of(a, unit, size), unit_of(b, unit, size));
  return swaps;
}

/// Of many children of random parents, how many lie off every shortest path between them, and how
/// many are neither parent.
struct Tally {
  int astray = 0;
  int new_grids = 0;
};

Tally tally(std::string_view crossover, BoxShape shape, Encoding encoding) {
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
      draw_choices(crossover_named(crossover).drawn, size, rng, choices);
      crossover_named(crossover).cross({a, b, size}, choices, child);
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

TEST_CASE("a geometric crossover's child lies on a shortest path between its parents", "[slow]") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  const Settings settings = {.encoding = GENERATE("cells", "rows", "boxes")};
  const Encoding encoding = encoding_of(settings);
  for (const CrossoverOperator& each : crossover_operators()) {
    const std::string_view crossover = each.choice.name;
    if (crossover == "order" || crossover == "script" || !each.choice.suits(settings.encoding))
      continue;
    CAPTURE(crossover, shape.size(), encoding);
    const Tally counts = tally(crossover, shape, encoding);
    CHECK(counts.astray == 0);
    // Copying a parent would pass too.
    CHECK((counts.new_grids > 0) == (crossover != "none"));
  }
}

TEST_CASE("order crossover is not geometric") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  CHECK(tally("order", shape, GENERATE(Encoding::rows, Encoding::boxes)).astray > 0);
}

}  // namespace evodoku::test
