#include "grids/anatomy.hpp"

#include <algorithm>

#include "fixtures.hpp"
#include "inspect/brood.hpp"
#include "inspect/race.hpp"
#include "inspect/survey.hpp"
#include "settings/short_form.hpp"

namespace evodoku::test {

TEST_CASE("a score is explained by kind and by unit") {
  const Geometry& geometry = Geometry::of({2, 2});
  const Grid grid = digits("1134 3412 2143 4321");
  CHECK(score_by_kind(geometry, grid) == std::array{15, 15, 15});
  CHECK(unit_in_words(Puzzle::empty(geometry.shape()), grid, 5) ==
        "Column 2 has 3 different digits: 1 is repeated, and 2 is missing.");
  CHECK_THAT(unit_in_words(Puzzle::empty(geometry.shape()), grid, 1),
             ContainsSubstring("Row 2 has all 4 digits"));
}

TEST_CASE("extinct cells and the histogram describe the population") {
  Run run(spec_for(puzzle_from(kHard), "geometric", {{"population", "2"}}));
  run.advance(kNoWorkLimit);
  const Grid solution = digits(kHardSolution);
  std::vector<int> extinct;
  for (int cell = 0; cell < 81; ++cell) {
    const std::vector values = {run.genes(0)[cell], run.genes(1)[cell]};
    CHECK(values_at(run, cell) == values);
    if (std::ranges::count(values, solution[cell]) == 0) extinct.push_back(cell);
  }
  CHECK(extinct.size() > 10);
  CHECK(extinct_genes(run, Genes(solution.begin(), solution.end())) == extinct);

  const Population population = population_of({{"1", 30}, {"2", 45}});
  CHECK(histogram_of(population, 16).counts ==
        std::vector{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
}

TEST_CASE("a histogram has the same bars at any scale of fitness") {
  const double unit = GENERATE(1.0, 0.001, 1 / 243.0, 1000.0);
  const Population population = population_of(
      {{"1", -9 * unit}, {"1", -8 * unit}, {"1", -8 * unit}, {"1", -6 * unit}, {"1", -2 * unit}});
  CHECK(histogram_of(population, 20).counts == std::vector{1, 2, 0, 1, 0, 0, 0, 1});
  CHECK(histogram_of(population, 4).counts == std::vector{3, 1, 0, 1});
  CHECK(std::abs(histogram_of(population, 4).bin_width / unit - 2) < 1e-9);
}

TEST_CASE("only mutated and order-crossed children leave the line") {
  RunSpec spec = spec_for(puzzle_from(kHard), "geometric", {{"population", "2"}});
  spec.seed = GENERATE(range(1, 6));
  Run run(spec);
  run.advance(kNoWorkLimit);
  const Brood geometric = breed_brood(run, 0, 1, "pmx", "none");
  CHECK(geometric.off_the_line == 0);
  CHECK(geometric.children.size() > 3);
  CHECK(breed_brood(run, 0, 1, "pmx", "swap").off_the_line > 0);
  CHECK(breed_brood(run, 0, 1, "order", "none").off_the_line > 0);
}

TEST_CASE("a race keeps two ordinary runs at equal work") {
  const RunSpec first = spec_for(puzzle_from(kHard), "geometric");
  std::vector<std::string> warnings;
  const Result<RunSpec> second =
      parse_short_form("blocks,population:30,tournament-size:9", first, warnings);
  CHECK_THAT(warnings.at(0), ContainsSubstring("tournament-size has no effect"));
  REQUIRE(second);
  CHECK(write_short_form(*second) == "blocks,population:30");
  CHECK_THAT(error_of(parse_short_form("blocks,mutation:point", first, warnings)),
             ContainsSubstring("does not fit"));

  RunSpec twin = first;
  twin.settings.tournament_size = 9;
  CHECK_THAT(differences_in_words(sudoku_table(), first.settings, twin.settings),
             ContainsSubstring("the same"));
  twin.settings.selection = Selection::tournament;
  CHECK(differences_in_words(sudoku_table(), first.settings, twin.settings) ==
        "How B differs from A\nSelection: tournament, not truncation\nTournament size: 9");

  Race race(first, *second);
  for (int i = 0; i < 10; ++i) race.advance(77);
  Run alone(*second);
  alone.run_to(770);
  CHECK(race.run(0).work() == 770);
  CHECK(race.run(1).digest() == alone.digest());
}

}  // namespace evodoku::test
