#include "ga/selection.hpp"

#include <cmath>

#include "fixtures.hpp"
#include "ga/census.hpp"

namespace evodoku::test {
namespace {

/// Each genome is the one gene `name`, so that individuals can be told apart.
void add(Population& population, Digit name, int score) {
  population.cradle()[0] = name;
  population.add_child(score);
}

std::string names(const Population& population) {
  std::string text;
  for (int rank = 0; rank < population.size(); ++rank) text += to_line(population.genome(rank));
  return text;
}

Population four() {
  Population population(4, 1, 243);
  add(population, 1, 201);
  add(population, 2, 209);
  add(population, 3, 200);
  add(population, 4, 206);
  population.replace(0);
  return population;
}

}  // namespace

TEST_CASE("survivors and children are ranked together, the younger first among equals") {
  Population population = four();
  CHECK(names(population) == "2413");
  add(population, 5, 206);
  add(population, 6, 100);
  population.replace(2);
  CHECK(names(population) == "2546");
  add(population, 7, 99);
  population.replace(4);
  CHECK(names(population) == "2546");
  CHECK(mean_score(population) == 180.25F);
}

TEST_CASE("each selection gives each rank its chance") {
  using Chances = std::array<double, 4>;
  const auto [settings, chances] = GENERATE(table<Settings, Chances>({
      {{.selection = Selection::truncation, .parents = Rate::percent(50)}, {0.5, 0.5, 0, 0}},
      {{.selection = Selection::truncation, .parents = Rate::percent(0)}, {1, 0, 0, 0}},
      {{.selection = Selection::tournament, .tournament_size = 2},
       {7 / 16.0, 5 / 16.0, 3 / 16.0, 1 / 16.0}},
      {{.selection = Selection::roulette}, {10 / 20.0, 7 / 20.0, 2 / 20.0, 1 / 20.0}},
      {{.selection = Selection::rank}, {0.4, 0.3, 0.2, 0.1}},
  }));
  Selector selector;
  selector.prepare(settings, four());
  Rng rng(GENERATE(range(1, 4)));
  constexpr int kPicks = 40'000;
  std::array<int, 4> wins{};
  Pick pick;
  for (int i = 0; i < kPicks; ++i) {
    selector.pick(rng, pick);
    ++wins.at(pick.winner);
  }
  for (int rank = 0; rank < 4; ++rank) {
    const double sigma = std::sqrt(kPicks * chances[rank] * (1 - chances[rank]));
    CHECK(std::abs(wins[rank] - kPicks * chances[rank]) <= 6 * sigma);
  }
}

TEST_CASE("a census gives agreement and diversity") {
  const Layout layout(Candidates(puzzle_from("..34341221434321")), Encoding::cells);
  Population population(2, 16, 48);
  for (const char* genome : {"1234341221434321", "1334341221434321"}) {
    std::ranges::copy(digits(genome), population.cradle().begin());
    population.add_child(40);
  }
  population.replace(0);
  const Census census(layout, population, 100);
  CHECK(census.share(0, 1) == 1.0F);
  CHECK(census.share(1, 2) == 0.5F);
  CHECK(census.diversity() == 0.5F);
}

}  // namespace evodoku::test
