#include "solving/mutation.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "fixtures.hpp"
#include "solving/propagation.hpp"

namespace evodoku::test {
namespace {

struct Mutant {
  Grid before;
  Grid after;
  std::vector<Change> changes;
};

Mutant mutate(std::string_view mutation, const Layout& layout, Rng& rng) {
  Grid genome(layout.gene_count());
  randomise(layout, genome, rng);
  Changes changes;
  mutation_named(mutation).draw(layout, genome, rng, changes);
  Mutant mutant = {genome, genome, {changes.list().begin(), changes.list().end()}};
  apply_changes(changes.list(), mutant.after);
  return mutant;
}

}  // namespace

TEST_CASE("changes apply in order") {
  Grid genome = digits("1234");
  Changes changes;
  changes.set(0, 4);
  changes.exchange(0, 2);
  apply_changes(changes.list(), genome);
  CHECK(genome == digits("3244"));
}

TEST_CASE("each mutation makes its own kind of change") {
  const Layout layout(Candidates(puzzle_from(kHard)), Encoding::cells);
  Rng rng(1);
  int across_rows = 0;
  for (int round = 0; round < 300; ++round) {
    REQUIRE(mutate("none", layout, rng).changes.empty());

    const Mutant point = mutate("point", layout, rng);
    REQUIRE(point.changes.size() == 1);
    REQUIRE(point.after[point.changes[0].gene] != point.before[point.changes[0].gene]);

    const Change swap = mutate("swap", layout, rng).changes.at(0);
    REQUIRE(swap.gene != swap.other);
    REQUIRE(swap.gene / 9 == swap.other / 9);

    const Mutant anywhere = mutate("grid-swap", layout, rng);
    REQUIRE(std::ranges::is_permutation(anywhere.before, anywhere.after));
    across_rows += anywhere.changes.at(0).gene / 9 != anywhere.changes.at(0).other / 9 ? 1 : 0;

    const Change smart = mutate("smart-square", layout, rng).changes.at(0);
    REQUIRE(layout.allows(smart.gene, smart.digit));

    REQUIRE(mutate("scramble", layout, rng).changes.size() == layout.free_genes().size());
  }
  CHECK(across_rows > 200);
}

TEST_CASE("a deal among candidates and its mutation keep every unit whole and off the givens") {
  Rng rng(1);
  const Puzzle puzzle =
      GENERATE_REF(puzzle_from(kHard), random_puzzle({2, 3}, rng, 30), random_puzzle({4, 4}, rng));
  const Layout layout(Candidates(puzzle), GENERATE(Encoding::rows, Encoding::boxes),
                      Start::permutations, Deal::candidates);
  int chains = 0;
  for (int round = 0; round < 100; ++round) {
    const Mutant mutant = mutate("candidate-swap", layout, rng);
    REQUIRE(mutant.after != mutant.before);
    chains += mutant.changes.size() > 1 ? 1 : 0;
    for (const Change& change : mutant.changes)
      REQUIRE(change.gene / layout.size() == change.other / layout.size());
    REQUIRE(std::ranges::all_of(layout.free_genes(), [&](Gene gene) {
      return layout.allows(gene, mutant.before[gene]) && layout.allows(gene, mutant.after[gene]);
    }));
  }
  CHECK(chains > 0);
}

TEST_CASE("exponential mutations repeat five times on average") {
  const std::string_view mutation = GENERATE("exp-point", "exp-swap");
  const Layout layout(Candidates(puzzle_from(kHard)), Encoding::cells);
  Rng rng(GENERATE(range(1, 4)));
  int total = 0;
  for (int round = 0; round < 2000; ++round)
    total += static_cast<int>(mutate(mutation, layout, rng).changes.size());
  CHECK(std::abs(total - 10'000) < 1200);  // Six sigma.
}

TEST_CASE("smart-square first fixes the cells with one candidate") {
  const Settings settings = {.encoding = "cells", .mutation = "smart-square"};
  CHECK(propagate(puzzle_from(padded("12345678")), propagation_of(settings)).placed()[8] == 9);
  CHECK(propagate(puzzle_from(padded("12345678")), propagation_of({})).placed()[8] == kBlank);
}

TEST_CASE("a mutation with no room does nothing") {
  const Layout layout(Candidates(puzzle_from(kEasySolution)), Encoding::cells);
  Rng rng(1);
  for (const MutationOperator& each : mutation_operators())
    CHECK(mutate(each.choice.name, layout, rng).changes.empty());
}

}  // namespace evodoku::test
