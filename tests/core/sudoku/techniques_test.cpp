#include "sudoku/techniques.hpp"

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("a naked single is placed") {
  Candidates marks(puzzle_from(padded("12345678")));
  CHECK(naked_singles(marks));
  CHECK(marks.placed()[8] == 9);
}

TEST_CASE("a hidden single is placed where no naked single is") {
  Candidates marks(
      puzzle_from(padded("........."
                         "...1....."
                         "......1.."
                         ".1......."
                         "........."
                         "........."
                         "..1")));
  CHECK_FALSE(naked_singles(marks));
  CHECK(hidden_singles(marks));
  CHECK(marks.placed()[0] == 1);
}

TEST_CASE("a digit locked in one row of a box leaves the rest of the row") {
  Candidates marks(
      puzzle_from(padded("........."
                         "234......"
                         "567")));
  REQUIRE((marks.at(8) & only(1)) != 0);
  CHECK(locked_candidates(marks));
  CHECK((marks.at(8) & only(1)) == 0);
  CHECK((marks.at(0) & only(1)) != 0);
}

TEST_CASE("deduction never loses a solution") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  Rng rng(1);
  for (int round = 0; round < 10; ++round) {
    const Grid solution = random_solution(shape, rng);
    Grid givens = solution;
    for (Digit& digit : givens) digit = rng.below(100) < 45 ? digit : kBlank;
    Candidates marks(*Puzzle::make(shape, givens));
    deduce(marks, {naked_singles, hidden_singles, locked_candidates});
    REQUIRE_FALSE(marks.contradicted());
    for (std::size_t cell = 0; cell < solution.size(); ++cell) {
      const bool kept = marks.placed()[cell] == solution[cell] ||
                        (marks.at(static_cast<int>(cell)) & only(solution[cell])) != 0;
      if (!kept) FAIL("lost the digit of cell " << cell);
    }
  }
}

}  // namespace evodoku::test
