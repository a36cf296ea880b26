#include "inspect/anatomy.hpp"

#include "fixtures.hpp"
#include "inspect/brood.hpp"
#include "inspect/race.hpp"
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
  const Layout layout(Candidates(puzzle_from("...4341221434321")), Encoding::cells);
  const Population population = population_of({{"1114341221434321", 30}, {"2134341221434321", 45}});
  CHECK(extinct_cells(layout, population, digits("1234341221434321")) == std::vector{1});
  CHECK(digits_in_cell(layout, population, 0) == std::vector{0, 1, 1, 0, 0});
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
  const SharedLayout layout =
      std::make_shared<Layout>(Candidates(puzzle_from(kHard)), Encoding::rows);
  Rng rng(GENERATE(range(1, 6)));
  Grid a(81);
  Grid b(81);
  randomise(*layout, a, rng);
  randomise(*layout, b, rng);
  const Brood geometric = breed_brood(layout, a, b, Crossover::pmx, Mutation::none, 100);
  CHECK(geometric.off_the_line == 0);
  CHECK(geometric.children.size() > 3);
  CHECK(breed_brood(layout, a, b, Crossover::pmx, Mutation::swap, 100).off_the_line > 0);
  CHECK(breed_brood(layout, a, b, Crossover::order, Mutation::none, 100).off_the_line > 0);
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
  CHECK_THAT(differences_in_words(first.settings, twin.settings), ContainsSubstring("the same"));
  twin.settings.selection = Selection::tournament;
  CHECK(differences_in_words(first.settings, twin.settings) ==
        "How B differs from A\nSelection: tournament, not truncation\nTournament size: 9");

  Race race(first, *second);
  for (int i = 0; i < 10; ++i) race.advance(77);
  Run alone(*second);
  alone.run_to(770);
  CHECK(race.run(0).work() == 770);
  CHECK(race.run(1).digest() == alone.digest());
}

}  // namespace evodoku::test
