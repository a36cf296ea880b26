#include "exact/solver.hpp"

#include "fixtures.hpp"

namespace evodoku::test {
namespace {

/// Counts to two by plain trial, sharing nothing with the solver under test.
int count_by_trial(const Geometry& geometry, Grid& grid, int cell = 0) {
  if (cell == geometry.cell_count()) return 1;
  if (grid[cell] != kBlank) return count_by_trial(geometry, grid, cell + 1);
  int found = 0;
  for (Digit digit = 1; digit <= geometry.size() && found < 2; ++digit) {
    if (std::ranges::any_of(geometry.peers(cell), [&](Cell peer) { return grid[peer] == digit; }))
      continue;
    grid[cell] = digit;
    found += count_by_trial(geometry, grid, cell + 1);
  }
  grid[cell] = kBlank;
  return std::min(found, 2);
}

}  // namespace

TEST_CASE("a proper puzzle has its one solution found") {
  ExactSolver solver(puzzle_from(kHard));
  CHECK(solver.finish() == Solutions::one);
  CHECK(solver.solution() == digits(kHardSolution));
}

TEST_CASE("verdicts agree with plain trial") {
  Rng rng(1);
  std::array<int, 3> verdicts{};
  for (int round = 0; round < 400; ++round) {
    Grid grid = random_puzzle({2, 3}, rng, 38).givens();
    const int cell = rng.below(36);
    grid[cell] = static_cast<Digit>(rng.below(7));
    const Result<Puzzle> puzzle = Puzzle::make({2, 3}, grid);
    if (!puzzle) continue;
    const int expected = count_by_trial(puzzle->geometry(), grid);
    REQUIRE(static_cast<int>(count_solutions(*puzzle)) == expected);
    ++verdicts[expected];
  }
  CHECK(std::ranges::min(verdicts) > 5);
}

TEST_CASE("no duplicate but no solution is found out with little work") {
  constexpr std::uint64_t kLittle = 100'000;
  CHECK(ExactSolver(puzzle_from(padded("12345678.........9")), kLittle).finish() ==
        Solutions::none);

  const Puzzle proper = puzzle_from(kHard);
  const Candidates marks(proper);
  for (int cell = 0; cell < 81; ++cell) {
    const DigitSet wrong = marks.at(cell) & ~only(kHardSolution[cell] - '0');
    if (wrong == 0) continue;
    Grid grid = proper.givens();
    grid[cell] = lowest_digit(wrong);
    CHECK(ExactSolver(*Puzzle::make({3, 3}, grid), kLittle).finish() == Solutions::none);
  }
}

TEST_CASE("empty and nearly empty grids have several solutions") {
  CHECK(count_solutions(Puzzle::empty(GENERATE(from_range(tested_shapes())))) ==
        Solutions::several);
  CHECK(count_solutions(puzzle_from(padded("....5...1"))) == Solutions::several);
}

TEST_CASE("a spent budget is unknown, not none") {
  ExactSolver solver(Puzzle::empty({5, 5}), 5000);
  CHECK(solver.finish() == Solutions::unknown);
  CHECK(solver.effort() < 5000 + 625);
}

TEST_CASE("the search is the same in slices") {
  ExactSolver whole(puzzle_from(kHard));
  ExactSolver sliced = whole;
  whole.finish();
  while (!sliced.finished()) sliced.advance(1);
  CHECK(sliced.verdict() == whole.verdict());
  CHECK(sliced.effort() == whole.effort());
}

TEST_CASE("a solution from elsewhere, at any point of the search, leaves the verdict true") {
  Rng rng(1);
  std::array<int, 4> verdicts{};
  for (int round = 0; round < 300; ++round) {
    const Grid solution = random_solution({3, 3}, rng);
    Grid givens = solution;
    for (Digit& digit : givens) digit = rng.below(100) < 46 ? digit : kBlank;
    const Puzzle puzzle = *Puzzle::make({3, 3}, givens);
    ExactSolver solver(puzzle);
    solver.advance(81 * rng.below(5));
    solver.accept(solution, 0);
    REQUIRE(solver.finish() == count_solutions(puzzle));
    ++verdicts[static_cast<int>(solver.verdict())];
  }
  CHECK(verdicts[static_cast<int>(Solutions::one)] > 20);
  CHECK(verdicts[static_cast<int>(Solutions::several)] > 20);
}

}  // namespace evodoku::test
