#include "solving/census.hpp"

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("a census gives agreement and diversity") {
  const Layout layout(Candidates(puzzle_from("..34341221434321")), Encoding::cells);
  const Census census(layout, population_of({{"1234341221434321", 40}, {"1334341221434321", 40}}),
                      100);
  CHECK(census.share(0, 1) == 1.0F);
  CHECK(census.share(1, 2) == 0.5F);
  CHECK(census.diversity() == 0.5F);
}

}  // namespace evodoku::test
