#include "solving/fitness.hpp"

#include <array>

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("the score counts distinct digits in each unit") {
  const Layout layout(Candidates(Puzzle::empty({3, 3})), Encoding::cells);
  CHECK(score(layout, digits(kEasySolution)) == 243);
  CHECK(score(layout, Grid(81, 7)) == 27);
  Grid latin_square(81);
  for (int cell = 0; cell < 81; ++cell)
    latin_square[cell] = static_cast<Digit>((cell / 9 + cell % 9) % 9 + 1);
  CHECK(score(layout, latin_square) == 81 + 81 + 9 * 5);
}

TEST_CASE("the block cost is how far each digit's count is from one") {
  const Layout layout(Candidates(puzzle_from(kEasy)), Encoding::boxes);
  Rng rng(1);
  Grid genome(81);
  for (int round = 0; round < 50; ++round) {
    randomise(layout, genome, rng);
    const Grid grid = layout.to_grid(genome);
    int cost = 0;
    for (int line = 0; line < 18; ++line) {
      std::array<int, 9> counts{};
      for (const Cell cell : layout.geometry().unit(line)) ++counts[grid[cell] - 1];
      for (const int count : counts) cost += std::abs(count - 1);
    }
    REQUIRE(block_cost(layout.geometry(), score(layout, genome)) == cost);
  }
}

}  // namespace evodoku::test
