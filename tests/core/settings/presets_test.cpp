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

TEST_CASE(
    "cellular solves generated puzzles of every grade by evolution alone, and needs its crossover",
    "[slow]") {
  std::vector<std::uint64_t> with;
  std::vector<std::uint64_t> without;
  for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard, Grade::extreme}) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      const std::string puzzle =
          to_line(Generator::make({{3, 3}, grade, seed})->finish().puzzle.givens());
      const SolveResult result =
          solve(puzzle, {.preset = "cellular", .settings = {{"max-evaluations", "5000000"}}});
      CHECK(result.solved());
      CHECK(result.work == result.evaluations);
      with.push_back(result.evaluations);
      without.push_back(
          solve(puzzle, {.preset = "cellular",
                         .settings = {{"crossover", "none"}, {"max-evaluations", "300000"}}})
              .evaluations);
    }
  }
  std::ranges::sort(with);
  std::ranges::sort(without);
  CHECK(without[10] > 3 * with[10]);
}

TEST_CASE("the block GA solves an easy puzzle on most seeds", "[slow]") {
  CHECK(solved_of_20({.preset = "blocks", .settings = {{"max-evaluations", "2000000"}}}) >= 16);
}

}  // namespace evodoku::test
