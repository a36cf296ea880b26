#include "exact/grader.hpp"

#include "exact/patterns.hpp"
#include "exact/solver.hpp"
#include "fixtures.hpp"
#include "sudoku/techniques.hpp"

namespace evodoku::test {
namespace {

Candidates open_grid() { return Candidates(Puzzle::empty({3, 3})); }

void keep_only(Candidates& marks, int cell, std::initializer_list<int> kept) {
  DigitSet others = all_digits(9);
  for (const int digit : kept) others &= ~only(digit);
  marks.eliminate(cell, others);
}

/// Leaves the digit only these columns of the row.
void confine(Candidates& marks, int digit, int row, std::initializer_list<int> columns) {
  for (int column = 0; column < 9; ++column) {
    if (std::ranges::find(columns, column) == columns.end())
      marks.eliminate(row * 9 + column, only(digit));
  }
}

bool may_hold(const Candidates& marks, int cell, int digit) {
  return (marks.at(cell) & only(digit)) != 0;
}

}  // namespace

TEST_CASE("naked subsets clear their unit") {
  Candidates marks = open_grid();
  keep_only(marks, 0, {1, 2});
  keep_only(marks, 4, {2, 3});
  keep_only(marks, 8, {1, 3});
  CHECK_FALSE(naked_pairs(marks));
  CHECK(naked_triples(marks));
  CHECK(marks.at(1) == (all_digits(9) & ~all_digits(3)));
  CHECK(marks.at(9) == all_digits(9));

  keep_only(marks, 72, {4, 5});
  keep_only(marks, 80, {4, 5});
  CHECK(naked_pairs(marks));
  CHECK_FALSE(may_hold(marks, 75, 4));
}

TEST_CASE("hidden subsets clear their cells") {
  Candidates marks = open_grid();
  confine(marks, 1, 0, {0, 4});
  confine(marks, 2, 0, {4, 8});
  confine(marks, 3, 0, {0, 8});
  CHECK_FALSE(hidden_pairs(marks));
  CHECK(hidden_triples(marks));
  CHECK(marks.at(4) == (only(1) | only(2)));

  confine(marks, 4, 8, {1, 7});
  confine(marks, 5, 8, {1, 7});
  CHECK(hidden_pairs(marks));
  CHECK(marks.at(73) == (only(4) | only(5)));
}

TEST_CASE("fish clear their columns") {
  Candidates marks = open_grid();
  confine(marks, 1, 0, {0, 4});
  confine(marks, 1, 4, {4, 8});
  confine(marks, 1, 8, {0, 8});
  CHECK_FALSE(x_wings(marks));
  CHECK(swordfish(marks));
  CHECK_FALSE(may_hold(marks, 13, 1));
  CHECK(may_hold(marks, 14, 1));

  confine(marks, 2, 1, {2, 6});
  confine(marks, 2, 5, {2, 6});
  CHECK(x_wings(marks));
  CHECK_FALSE(may_hold(marks, 2, 2));
}

TEST_CASE("an XY-wing clears the cell that sees both wings") {
  Candidates marks = open_grid();
  keep_only(marks, 0, {1, 2});
  keep_only(marks, 4, {1, 3});
  keep_only(marks, 36, {2, 3});
  CHECK(xy_wings(marks));
  CHECK_FALSE(may_hold(marks, 40, 3));
  CHECK(may_hold(marks, 41, 3));
}

TEST_CASE("no pattern strikes a digit of a solution") {
  const BoxShape shape = GENERATE(BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{3, 4});
  Rng rng(1);
  for (int round = 0; round < 40; ++round) {
    const Grid solution = random_solution(shape, rng);
    Grid givens = solution;
    for (Digit& digit : givens) digit = rng.below(100) < 42 ? digit : kBlank;
    Candidates marks(*Puzzle::make(shape, givens));
    deduce(marks, {xy_wings, swordfish, x_wings, hidden_triples, naked_triples, hidden_pairs,
                   naked_pairs});
    for (int cell = 0; cell < std::ssize(solution); ++cell)
      REQUIRE((givens[cell] != kBlank || may_hold(marks, cell, solution[cell])));
  }
}

TEST_CASE("a grade names the hardest technique needed") {
  Puzzle puzzle = puzzle_from(kEasySolution).without(0);
  CHECK(grade_of(puzzle).technique == "naked singles");
  CHECK(grade_of(puzzle_from(kEasy)).grade == Grade::easy);

  puzzle = Generator::make({{3, 3}, Grade::medium, 1})->finish().puzzle;
  Candidates marks(puzzle);
  deduce(marks, {naked_singles, hidden_singles});
  CHECK(marks.open_cells() > 0);
  deduce(marks, {naked_singles, hidden_singles, locked_candidates, naked_pairs, hidden_pairs});
  CHECK(marks.open_cells() == 0);

  for (const Grade grade : kGrades) CHECK(*parse_grade(to_string(grade)) == grade);
  CHECK_THAT(error_of(parse_grade("evil")), ContainsSubstring("not \"evil\""));
}

}  // namespace evodoku::test
