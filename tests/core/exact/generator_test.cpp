#include "exact/generator.hpp"

#include "exact/solver.hpp"
#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("generated puzzles have one solution and follow their seed") {
  const BoxShape shape = GENERATE(from_range(kShapes));
  const int givens = shape.size() * shape.size() * 3 / 5;
  const Puzzle puzzle = generate_puzzle(shape, 1, givens);
  CHECK(puzzle.given_count() == givens);
  CHECK(count_solutions(puzzle) == Solutions::one);
  CHECK(generate_puzzle(shape, 1, givens) == puzzle);
  CHECK(generate_puzzle(shape, 2, givens) != puzzle);
}

}  // namespace evodoku::test
