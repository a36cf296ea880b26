#include "problems/tsp.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <numeric>
#include <string>
#include <vector>

#include "ga/permutation_operators.hpp"
#include "problems/instance_fixtures.hpp"
#include "problems/tour_operators.hpp"

namespace evodoku::test::instances::tours {
namespace {

std::vector<int> random_tour(int count, Rng& rng) {
  std::vector<int> tour(count);
  ga::random_permutation(tour, rng);
  return tour;
}

bool visits_all(std::vector<int> tour) {
  std::vector<int> all(tour.size());
  std::iota(all.begin(), all.end(), 0);
  std::ranges::sort(tour);
  return tour == all;
}

/// Far apart, and each with more cities than a list of neighbours holds.
tsp::Instance clusters() {
  tsp::Instance made = tsp::generate(120, 1);
  for (int city = 0; city < made.count; ++city) made.points[city][0] += 100'000 * (city % 4);
  return made;
}

TEST_CASE("cities are generated from a seed, or placed by hand") {
  const AnyProblem usual = problem("tsp");
  CHECK(usual->size() == 40);
  CHECK_FALSE(usual->objective().target);
  CHECK(problem("tsp", usual->parameters()) == usual);
  CHECK(tsp::cities_on_map(*usual) !=
        tsp::cities_on_map(*problem("tsp", {{"instance-seed", "2"}})));
  CHECK(tsp::cities_on_map(*problem("tsp", {{"size", "1000"}})).size() == 1000);

  // So a city can be dragged, and the rest keep their distances.
  std::string placed;
  for (const auto& [x, y] : tsp::cities_on_map(*usual))
    placed.append(",").append(std::to_string(x)).append(",").append(std::to_string(y));
  const AnyProblem by_hand = problem("tsp", {{"cities", placed.substr(1)}});
  CHECK(value_of(by_hand->parameters(), "cities") == placed.substr(1));
  CHECK(evolved(by_hand, preset(by_hand, "climber"), 1)->digest() ==
        evolved(usual, preset(usual, "climber"), 1)->digest());
}

TEST_CASE("bad keys of a tour are refused") {
  CHECK_THAT(refusal("tsp", {{"size", "2"}}), ContainsSubstring("3 to 1,000"));
  CHECK_THAT(refusal("tsp", {{"size", "1001"}}), ContainsSubstring("3 to 1,000"));
  CHECK_THAT(refusal("tsp", {{"cities", "1,2,3,4"}}), ContainsSubstring("4 numbers"));
  CHECK_THAT(refusal("tsp", {{"cities", "1,2,3,4,5,6,7"}}), ContainsSubstring("7 numbers"));
  CHECK_THAT(refusal("tsp", {{"cities", "1,2,3,4,5,1001"}}), ContainsSubstring("1001"));
  CHECK_THAT(refusal("tsp", {{"cities", "1,2,3,4,5,6"}, {"size", "3"}}),
             ContainsSubstring("not both"));
  CHECK_THAT(refusal("tsp", {file("0 0\n0 30\n40 0"), {"cities", "1,2,3,4,5,6"}}),
             ContainsSubstring("not both"));
  CHECK_THAT(refusal("tsp", {{"instance", "AAAA"}}), ContainsSubstring("damaged"));
}

TEST_CASE("a tour is priced, checked and drawn") {
  const AnyProblem box =
      problem("tsp", {{"cities", "100,100,400,100,400,500,100,500"}, {"target", "1400"}});
  const auto engine = box->engine(preset(box, "textbook"), 1, {});
  const Genes crossed = {0, 2, 1, 3};
  CHECK(engine->fitness_of(crossed) == -1800);
  CHECK_THAT(engine->space()->account(crossed, -1800), ContainsSubstring("1,800"));
  CHECK(engine->space()->confirms(Genes{2, 1, 0, 3}));
  CHECK_FALSE(engine->space()->confirms(crossed));
  CHECK_FALSE(engine->space()->confirms(Genes{0, 1, 0, 1}));

  const std::vector<Picture::Shape> shapes = engine->space()->picture(crossed, {}).shapes;
  REQUIRE(shapes.size() == 8);
  const Picture::Shape& home = shapes[3];
  CHECK(home.form == Picture::Shape::Form::line);
  CHECK(home.gene == 3);
  CHECK(std::vector{home.area.x, home.area.y, home.area.w, home.area.h} ==
        std::vector{0.1, 0.5, 0.1, 0.1});
  CHECK(engine->space()->picture({}, {}).shapes.size() == 4);
}

TEST_CASE("no move of 2-opt does harm, and it stops only where no exchange would help") {
  const int count = GENERATE(3, 4, 5, 12, 25);
  const auto roads = std::make_shared<const tsp::Roads>(tsp::generate(count, 1));
  const ga::LocalSearch<int> search = tsp::two_opt(roads);
  ga::Context context(1);
  for (int trial = 0; trial < 20; ++trial) {
    std::vector<int> tour = random_tour(count, context.rng);
    // Don't-look bits can hide an exchange from one pass.
    for (double before = 1e9; roads->length_of(tour) < before;) {
      double length = before = roads->length_of(tour);
      for (bool fresh = true; search(tour, 1, fresh, context) == 1; fresh = false) {
        REQUIRE(roads->length_of(tour) <= length);
        length = roads->length_of(tour);
      }
    }
    REQUIRE(visits_all(tour));
    double best = roads->length_of(tour);
    for (int first = 0; first < count; ++first) {
      for (int end = first + 2; end <= count; ++end) {
        std::vector<int> other = tour;
        std::reverse(other.begin() + first, other.begin() + end);
        best = std::min(best, roads->length_of(other));
      }
    }
    CHECK(best == roads->length_of(tour));
  }
}

TEST_CASE("edge assembly makes a tour, nearly all of it from the parents' roads") {
  const tsp::Instance instance = GENERATE(tsp::generate(3, 1), tsp::generate(4, 1),
                                          tsp::generate(7, 1), tsp::generate(100, 1), clusters());
  const bool improved = GENERATE(false, true);
  const auto roads = std::make_shared<const tsp::Roads>(instance);
  const ga::Crossover<int> cross = tsp::edge_assembly(roads);
  ga::Context context(1);
  const auto parent = [&] {
    std::vector<int> tour = random_tour(instance.count, context.rng);
    if (improved) tsp::two_opt(roads)(tour, 100'000, true, context);
    return tour;
  };
  constexpr int kTrials = 200;
  int from_b = 0;
  int from_neither = 0;
  std::vector<int> child(instance.count);
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::vector<int> a = parent();
    const std::vector<int> b = parent();
    cross(a, b, child, context);
    REQUIRE(visits_all(child));
    const std::vector<bool> in_a = ga::shared_edges(child, a);
    const std::vector<bool> in_b = ga::shared_edges(child, b);
    for (int i = 0; i < instance.count; ++i) (in_b[i] ? from_b : from_neither) += in_a[i] ? 0 : 1;

    cross(a, std::vector(a.rbegin(), a.rend()), child, context);
    REQUIRE(child == a);
  }
  if (instance.count < 100) return;
  CHECK(from_b > 2 * kTrials);
  CHECK(from_neither < 4 * kTrials);
}

TEST_CASE("how a run on a tour is sliced makes no difference") {
  const AnyProblem map = problem("tsp", {{"size", "60"}});
  const Settings settings =
      preset(map, "memetic", {{"population", "8"}, {"max-generations", "10"}});
  CHECK(evolved(map, settings, 1, 1)->digest() == evolved(map, settings, 1)->digest());
}

TEST_CASE("every preset runs on the fewest cities, and on cities that coincide") {
  const AnyProblem map =
      problem("tsp", {{"cities", GENERATE("0,0,30,0,30,40", "0,0,0,0,0,0,60,0,60,0")}});
  for (const Preset& each : map->table().presets) {
    const auto engine = evolved(map, preset(map, each.name, {{"max-evaluations", "2000"}}), 1);
    CHECK(engine->objective(kBestEver) == 120);
  }
}

TEST_CASE("memetic finds the shortest tour of a lattice") {
  // No road is shorter than the lattice's step, and an even lattice has a tour of steps alone.
  std::string lattice;
  for (int i = 0; i < 144; ++i)
    lattice.append(std::to_string(i % 12 * 10))
        .append(" ")
        .append(std::to_string(i / 12 * 10))
        .append("\n");
  const AnyProblem map = problem("tsp", {file(lattice), {"target", "1440"}});
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const auto engine = evolved(map, preset(map, "memetic", {{"max-evaluations", "20000"}}), seed);
    CHECK(engine->state().stop() == ga::Stop::solved);
    CHECK(engine->space()->confirms(engine->genes(kBestEver)));
  }
}

TEST_CASE("on a tour, memetic owes much to its crossover", "[slow]") {
  const AnyProblem map = problem("tsp", {{"size", "300"}});
  const Settings with = preset(map, "memetic", {{"population", "20"}, {"max-generations", "70"}});
  Settings without = with;
  without.crossover = "none";
  without.mutation_rate = Rate::percent(100);
  const auto total_length = [&](const Settings& settings) {
    double total = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed)
      total += evolved(map, settings, seed)->objective(kBestEver);
    return total;
  };
  CHECK(total_length(with) * 1.01 < total_length(without));
}

TEST_CASE("textbook untangles the usual cities in a few hundred generations, and then ends") {
  const AnyProblem map = problem("tsp");
  const double shortest = evolved(map, preset(map, "memetic"), 1)->objective(kBestEver);
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const auto engine = evolved(map, preset(map, "textbook"), seed);
    CHECK(engine->state().stop() == ga::Stop::stalled);
    CHECK(engine->counters().generations < 700);
    CHECK(engine->objective(kBestEver) < 1.2 * shortest);
  }
}

}  // namespace
}  // namespace evodoku::test::instances::tours
