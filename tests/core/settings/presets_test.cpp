#include "evodoku.hpp"
#include "fixtures.hpp"

namespace evodoku::test {
namespace {

int solved_of_20(SolveOptions options) {
  int solved = 0;
  for (options.seed = 1; *options.seed <= 20; ++*options.seed)
    solved += solve(kEasy, options).solved() ? 1 : 0;
  return solved;
}

}  // namespace

TEST_CASE("with no mutation, pmx and multicycle solve most runs and no crossover solves none",
          "[slow]") {
  const auto with = [](const char* crossover) {
    return solved_of_20(
        {.preset = "geometric", .settings = {{"mutation", "none"}, {"crossover", crossover}}});
  };
  CHECK(with("pmx") > 10);
  CHECK(with("multicycle") > 10);
  CHECK(with("none") == 0);
}

TEST_CASE("the block GA solves an easy puzzle on most seeds", "[slow]") {
  CHECK(solved_of_20({.preset = "blocks", .settings = {{"max-evaluations", "2000000"}}}) >= 16);
}

}  // namespace evodoku::test
