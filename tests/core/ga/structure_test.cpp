#include "ga/structure.hpp"

#include <functional>
#include <set>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "ga/generation.hpp"

namespace evodoku::ga::test {
namespace {

/// Two summits of one height: all noughts and all ones.
struct TwinPeaks {
  using Gene = int;
  static int gene_count() { return 20; }
  static void randomise(std::span<int> bits, Context& context) {
    for (int& bit : bits) bit = context.rng.below(2);
  }
  static Fitness fitness(std::span<const int> bits, Context& /*context*/) {
    return std::abs(static_cast<int>(std::ranges::count(bits, 1)) - 10);
  }
  static bool is_solution(std::span<const int> /*bits*/, Fitness /*fitness*/) { return false; }
};

Setup<int> peaks_setup(int population) {
  return {
      .population = population,
      .crossover =
          [](std::span<const int> a, std::span<const int> b, std::span<int> child,
             Context& context) {
            for (std::size_t i = 0; i < child.size(); ++i)
              child[i] = context.rng.below(2) == 0 ? a[i] : b[i];
          },
      .mutation = [](std::span<int> child, Context& context) { child[context.rng.below(20)] ^= 1; },
      .mutation_rate = Rate::percent(30),
      .limits = {.evaluations = 60ULL * population}};
}

/// Hears of each bred child, while its parents are still in their places.
struct Midwife : Observer {
  std::function<void(const Birth&, bool migrant)> on;
  bool migrant = false;

  void hear(Stage stage, const Birth& birth) override {
    migrant |= stage == Stage::migrated;
    if (stage == Stage::born && birth.parent_count > 0) on(birth, std::exchange(migrant, false));
  }
};

std::set<int> neighbours_of(int places, int place, int count) {
  Torus::Neighbours room{};
  const std::span<int> found = Torus(places).neighbours(place, count, room);
  const std::set<int> distinct(found.begin(), found.end());
  REQUIRE(distinct.size() == found.size());
  return distinct;
}

}  // namespace

TEST_CASE("a torus wraps at every edge, whatever its size") {
  CHECK(neighbours_of(25, 12, 4) == std::set{7, 11, 13, 17});
  CHECK(neighbours_of(25, 0, 8) == std::set{24, 20, 21, 4, 1, 9, 5, 6});
  CHECK(neighbours_of(25, 7, 24).size() == 24);
  CHECK(neighbours_of(7, 6, 4) == std::set{0, 3});
  for (int places = 1; places < 70; ++places) {
    for (int place = 0; place < places; ++place) {
      const std::set<int> all = neighbours_of(places, place, 24);
      REQUIRE_FALSE(all.contains(place));
      REQUIRE((places == 1 || *all.rbegin() < places));
    }
  }
}

TEST_CASE("on a torus each grid mates with a neighbour, and its place never gets worse") {
  Setup<int> setup = peaks_setup(GENERATE(36, 30));
  setup.structure = {Torus(setup.population), 4};
  setup.selection = GENERATE(truncation(Rate::percent(50)), tournament(2), roulette(),
                             linear_rank(), sharing(2, 5));
  setup.replacement = succession();
  Evolution evolution(TwinPeaks{}, setup, 1);
  const Population<int>& population = evolution.population();
  int births = 0;
  Midwife midwife;
  midwife.on = [&](const Birth& birth, bool /*migrant*/) {
    ++births;
    REQUIRE(population.place(birth.parents[0]) == birth.index);
    REQUIRE(neighbours_of(setup.population, birth.index, 4)
                .contains(population.place(birth.parents[1])));
    REQUIRE(birth.fate.rival == birth.parents[0]);
    REQUIRE(birth.fate.lives == (birth.fitness >= population.fitness(birth.parents[0])));
  };
  evolve(evolution, &midwife);
  CHECK(births == 59 * setup.population);
}

TEST_CASE(
    "islands breed apart, but for copies of the best that arrive on time from the one before") {
  Setup<int> setup = peaks_setup(31);
  Islands islands(31, 3);
  setup.structure = {islands, {.every = 5, .migrants = 2}};
  setup.replacement = GENERATE_COPY(elitism(Rate::percent(50), islands), succession(), crowding());
  Evolution evolution(TwinPeaks{}, setup, 1);
  const Population<int>& population = evolution.population();
  std::uint64_t migrants = 0;
  Midwife midwife;
  midwife.on = [&](const Birth& birth, bool migrant) {
    const int home = islands.island_of(population.place(birth.fate.rival));
    for (const int parent : std::span(birth.parents).first(birth.parent_count))
      REQUIRE(islands.island_of(population.place(parent)) == (migrant ? (home + 2) % 3 : home));
    if (!migrant) return;
    REQUIRE((evolution.state().progress.generations + 1) % 5 == 0);
    REQUIRE(birth.parents[0] ==
            islands.members(population, (home + 2) % 3).rank(static_cast<int>(migrants++ % 2)));
    REQUIRE(std::ranges::equal(population.child(), population.genome(birth.parents[0])));
  };
  while (evolution.state().progress.generations < 22)
    generation(evolution, [] { return 1; }, &midwife);
  CHECK(migrants == 4 * 3 * 2);
}

TEST_CASE("with crowding a child challenges the parent that it is more like") {
  Setup<int> setup = peaks_setup(20);
  setup.replacement = crowding();
  Evolution evolution(TwinPeaks{}, setup, 1);
  const Population<int>& population = evolution.population();
  int against_heirs = 0;
  Midwife midwife;
  midwife.on = [&](const Birth& birth, bool /*migrant*/) {
    const auto [a, b] = birth.parents;
    REQUIRE(birth.fate.rival ==
            (population.distance_to_child(b) < population.distance_to_child(a) ? b : a));
    REQUIRE(birth.fate.lives == (birth.fitness >= population.fitness_to_match(birth.fate.rival)));
    against_heirs += population.is_replaced(birth.fate.rival) ? 1 : 0;
  };
  evolve(evolution, &midwife);
  CHECK(against_heirs > 0);
  CHECK(population.size() == 20);
}

TEST_CASE("each way of keeping variety holds two summits where one pool loses one", "[slow]") {
  const auto holding_both = [](const std::function<void(Setup<int>&)>& change) {
    int runs = 0;
    for (int seed = 1; seed <= 20; ++seed) {
      Setup<int> setup = peaks_setup(100);
      change(setup);
      Evolution evolution(TwinPeaks{}, setup, seed);
      evolve(evolution);
      std::set<bool> sides;
      for (int rank = 0; rank < 100 && evolution.population().fitness(rank) >= 6; ++rank)
        sides.insert(std::ranges::count(evolution.population().genome(rank), 1) > 10);
      runs += sides.size() == 2 ? 1 : 0;
    }
    return runs;
  };
  CHECK(holding_both([](Setup<int>& /*setup*/) {}) <= 2);
  CHECK(holding_both([](Setup<int>& setup) { setup.selection = sharing(3, 10); }) >= 15);
  CHECK(holding_both([](Setup<int>& setup) { setup.replacement = crowding(); }) >= 15);
  CHECK(holding_both([](Setup<int>& setup) {
          setup.structure = {Torus(100), 4};
          setup.replacement = succession();
        }) >= 15);
  CHECK(holding_both([](Setup<int>& setup) {
          setup.structure = {Islands(100, 5), {}};
          setup.replacement = elitism(Rate::percent(10), Islands(100, 5));
        }) >= 15);
}

}  // namespace evodoku::ga::test
