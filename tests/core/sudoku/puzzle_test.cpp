#include "sudoku/puzzle.hpp"

#include <set>

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("boxes follow their shape") {
  const Geometry& wide = Geometry::of({2, 3});
  const Geometry& tall = Geometry::of({3, 2});
  CHECK(std::ranges::equal(wide.unit(wide.unit_index(UnitKind::box, 3)),
                           std::array{15, 16, 17, 21, 22, 23}));
  CHECK(std::ranges::equal(tall.unit(tall.unit_index(UnitKind::box, 3)),
                           std::array{18, 19, 24, 25, 30, 31}));
  CHECK(default_shape(12) == BoxShape{3, 4});
  CHECK_FALSE(default_shape(7));
}

TEST_CASE("a cell's peers are the rest of its three units") {
  const Geometry& geometry = Geometry::of(GENERATE(from_range(supported_shapes())));
  for (int cell = 0; cell < geometry.cell_count(); cell += 5) {
    std::set<int> expected;
    for (const int unit : geometry.units_of(cell))
      expected.insert(geometry.unit(unit).begin(), geometry.unit(unit).end());
    REQUIRE(expected.erase(cell) == 1);
    REQUIRE(std::ranges::is_permutation(geometry.peers(cell), expected));
  }
}

TEST_CASE("valid rows and columns with clashing boxes are no solution") {
  Grid latin_square(81);
  for (int cell = 0; cell < 81; ++cell)
    latin_square[cell] = static_cast<Digit>((cell / 9 + cell % 9) % 9 + 1);
  CHECK_FALSE(is_solution(Puzzle::empty({3, 3}), latin_square));
  CHECK_THAT(error_of(Puzzle::make({3, 3}, latin_square)), ContainsSubstring("twice in box 1"));
}

TEST_CASE("a solution is complete and keeps the givens") {
  const Puzzle puzzle = puzzle_from(kEasy);
  CHECK(is_solution(puzzle, digits(kEasySolution)));
  CHECK_FALSE(is_solution(puzzle, digits(kHardSolution)));
  CHECK_FALSE(is_solution(puzzle, puzzle.givens()));
  CHECK_FALSE(is_solution(puzzle, digits("1234")));
}

TEST_CASE("conflicts are the cells that share a digit with a peer") {
  const std::vector<bool> conflicts =
      find_conflicts(Geometry::of({2, 2}), digits("1..2 .1.. ..3. ...2"));
  for (int cell = 0; cell < 16; ++cell)
    CHECK(conflicts[cell] == (cell == 0 || cell == 5 || cell == 3 || cell == 15));
}

}  // namespace evodoku::test
