#include "ga/ranking.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "base/rng.hpp"
#include "ga/population.hpp"

namespace evodoku::ga::test {
namespace {

using Ids = std::vector<std::uint64_t>;

Ids ids_in(const Ranking& ranking) {
  Ids ids(ranking.size());
  for (int rank = 0; rank < ranking.size(); ++rank) ids[rank] = ranking.id(rank);
  return ids;
}

}  // namespace

TEST_CASE("survivors and children are ranked together, the younger first among equals") {
  Population<int> ranking(4, 1);
  for (std::uint64_t id = 0; const Fitness fitness : {201, 209, 200, 206})
    ranking.add_child(++id, fitness);
  ranking.renew();
  CHECK(ids_in(ranking) == Ids{2, 4, 1, 3});

  ranking.add_child(5, 206, 3);
  ranking.add_child(6, 100, 2);
  CHECK(ids_in(ranking) == Ids{2, 4, 1, 3});
  ranking.renew();
  CHECK(ids_in(ranking) == Ids{2, 5, 4, 6});

  ranking.add_child(7, 99);
  ranking.renew();
  CHECK(ids_in(ranking) == Ids{2, 5, 4, 6});
  CHECK(ranking.mean_fitness() == 180.25);
}

TEST_CASE("a child takes its rival's place, and a later child can take it from the first") {
  Population<int> ranking(3, 1);
  for (std::uint64_t id = 0; const Fitness fitness : {5, 9, 7}) ranking.add_child(++id, fitness);
  ranking.renew();
  const auto by_place = [&] {
    return Ids{ranking.id(ranking.rank_at(0)), ranking.id(ranking.rank_at(1)),
               ranking.id(ranking.rank_at(2))};
  };
  CHECK(by_place() == Ids{1, 2, 3});

  ranking.add_child(4, 8, 1);
  CHECK(ranking.fitness_to_match(1) == 8);
  ranking.add_child(5, 10, 1);
  ranking.add_child(6, 6);
  ranking.renew();
  CHECK(by_place() == Ids{6, 2, 5});

  ranking.replace_everyone();
  ranking.add_child(7, 1);
  ranking.renew();
  CHECK(ranking.id(ranking.rank_at(0)) == 7);
  CHECK(ranking.rank_at(1) == kNobody);
}

TEST_CASE("any fitness is ranked as a stable sort would rank it") {
  const double scale = GENERATE(1.0, -1.0, 0.1, 1e-30, 60.0, 1e300);
  const double offset = GENERATE(0.0, 0.5, -7.0, 1e16);
  Rng rng(1);
  Population<int> ranking(200, 1);
  std::vector<std::pair<Id, Fitness>> expected;
  for (std::uint64_t id = 1; id <= 200; ++id) {
    expected.emplace_back(id, offset + scale * rng.below(40));
    ranking.add_child(id, expected.back().second);
  }
  ranking.renew();
  std::ranges::stable_sort(expected, std::greater(), &std::pair<Id, Fitness>::second);
  CHECK(std::ranges::equal(ids_in(ranking), expected, {}, {}, &std::pair<Id, Fitness>::first));
}

}  // namespace evodoku::ga::test
