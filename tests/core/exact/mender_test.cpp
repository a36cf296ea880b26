#include "exact/mender.hpp"

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("the mender finds exactly the givens whose removal leaves a solution") {
  // The first of these digits makes no clash, and the second does.
  const Digit typo = GENERATE(Digit{1}, Digit{3});
  Grid grid = digits(kEasy);
  grid[3] = typo;
  Mender mender({{3, 3}, grid});
  int steps = 0;
  for (; !mender.finished(); ++steps) mender.step();
  CHECK(steps > 30);
  CHECK(mender.exhaustive());
  CHECK(mender.progress() == 1);

  std::vector<int> expected;
  for (int cell = 0; cell < 81; ++cell) {
    Grid fewer = grid;
    fewer[cell] = kBlank;
    const Result<Puzzle> puzzle = Puzzle::make({3, 3}, fewer);
    if (puzzle && count_solutions(*puzzle) != Solutions::none) expected.push_back(cell);
  }
  CHECK(std::ranges::equal(mender.mends(), expected, {}, &Mend::cell));

  const std::vector<Mend> best = mender.best();
  CHECK(std::ranges::count(best, Solutions::one, &Mend::solutions) == std::ssize(best));
  const auto mend = std::ranges::find(best, 3, &Mend::cell);
  REQUIRE(mend != best.end());
  CHECK(mend->instead == digits(kEasySolution)[3]);
}

TEST_CASE("two separate clashes have no mend") {
  Mender mender({{3, 3}, digits(padded("11.....22"))});
  mender.finish();
  CHECK(mender.best().empty());
  CHECK(mender.exhaustive());
}

TEST_CASE("the mender says when its budget ran out") {
  Mender mender({{3, 3}, digits(padded("11"))}, 10);
  mender.finish();
  CHECK_FALSE(mender.exhaustive());
}

}  // namespace evodoku::test
