#include <cstddef>

#include "fixtures.hpp"
#include "session/solve.hpp"
#include "solving/fitness.hpp"
#include "solving/local_search.hpp"
#include "solving/repair.hpp"

namespace evodoku::test {
namespace {

Layout candidate_layout(const Puzzle& puzzle) {
  return {Candidates(puzzle), Encoding::cells, Start::candidates};
}

bool keeps_to_candidates(const Layout& layout, const Grid& grid) {
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    const bool fixed = layout.fixed()[gene] != kBlank;
    if (fixed ? grid[gene] != layout.fixed()[gene] : !layout.allows(gene, grid[gene])) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("repair leaves a solution as it is") {
  const Layout layout = candidate_layout(puzzle_from(kHard));
  Rng rng(1);
  Grid grid = digits(kHardSolution);
  CHECK(Repair(layout).run(grid, layout.free_genes()[0], rng) == std::ssize(layout.free_genes()));
  CHECK(grid == digits(kHardSolution));
}

TEST_CASE("repair keeps the first cell and assigns what it forces") {
  // The blanks form a rectangle that takes 1 2 / 2 1 or the reverse.
  const Layout layout = candidate_layout(puzzle_from("..343412..434321"));
  Rng rng(1);
  Grid grid = digits("2234 3412 2243 4321");
  CHECK(Repair(layout).run(grid, 0, rng) == 4);
  CHECK(grid == digits("2134 3412 1243 4321"));
}

TEST_CASE("repair assigns no cell twice, so it is no search") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  Rng rng(1);
  const Layout layout = candidate_layout(random_puzzle(shape, rng, 40));
  Repair repair(layout);
  Grid grid(layout.gene_count());
  for (int round = 0; round < 150; ++round) {
    randomise(layout, grid, rng);
    REQUIRE(repair.run(grid, rng.pick(layout.free_genes()), rng) <=
            std::ssize(layout.free_genes()));
    REQUIRE(keeps_to_candidates(layout, grid));
  }
}

TEST_CASE("a local-search move changes one cell, and its running score equals a recount") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  Rng rng(1);
  const Layout layout = candidate_layout(random_puzzle(shape, rng, 40));
  LocalSearch search(layout);
  Grid grid(layout.gene_count());
  for (int child = 0; child < 3; ++child) {
    randomise(layout, grid, rng);
    search.start(layout.geometry(), grid);
    for (Grid before = grid; search.advance(grid, 1, rng) == 1 && rng.below(100) != 0;
         before = grid) {
      int changed = 0;
      for (std::size_t cell = 0; cell < grid.size(); ++cell)
        changed += grid[cell] != before[cell] ? 1 : 0;
      REQUIRE(changed == 1);
      REQUIRE(score(layout, grid) + search.missing_pairs() == max_score(layout.geometry()));
    }
    REQUIRE(keeps_to_candidates(layout, grid));
  }
}

TEST_CASE("memetic solves every size at any share of givens") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  Rng rng(shape.size());
  for (const int percent : {0, 20, 35, 42, 60, 95}) {
    const Puzzle puzzle = random_puzzle(shape, rng, percent);
    const Report report = solve_spec(RunSpec(puzzle));
    REQUIRE(report.status == Status::solved);
    REQUIRE(is_solution(puzzle, parse_line(grid_in(report), shape)->givens()));
  }
}

TEST_CASE("a report says what did the work") {
  const RunSpec spec(puzzle_from(kEasy));
  const Report easy = solve_spec(spec);
  CHECK(who_did_the_work(easy.counters, spec) ==
        "Logic alone filled all 45 blanks; nothing had to evolve.");
  CHECK(who_did_the_work({.generations = 3, .propagated = 1, .free = 44, .moves = 2000}, spec) ==
        "Logic fixed 1 cell, local search made 2,000 moves and evolution ran 3 generations.");
  CHECK(who_did_the_work({.free = 45, .assignments = 40}, spec) ==
        "Repair made 40 assignments and no child was bred.");
}

TEST_CASE("work weighs moves and assignments, and can stop inside a local search") {
  Run run(spec_for(puzzle_from(kHard), "memetic",
                   {{"propagation", "none"}, {"repair", "off"}, {"local-search", "1000"}}));
  run.advance(2);
  CHECK(run.counters().moves == 9);  // The first count at which 20 / 81 a move makes 2.
  CHECK(run.counters().evaluations == 0);
  CHECK(run.work() == 2);
}

}  // namespace evodoku::test
