#include "ga/selection.hpp"

#include <array>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "ga/population.hpp"

namespace evodoku::ga::test {

TEST_CASE("each selection gives each rank its chance, whatever the fitness is like") {
  using Four = std::array<double, 4>;
  constexpr Four kPoints = {209, 206, 201, 200};
  const auto [selection, fitness, chances] = GENERATE_COPY(table<Selection, Four, Four>({
      {truncation(Rate::percent(50)), kPoints, {0.5, 0.5, 0, 0}},
      {truncation(Rate::percent(0)), kPoints, {1, 0, 0, 0}},
      {tournament(2), kPoints, {7 / 16.0, 5 / 16.0, 3 / 16.0, 1 / 16.0}},
      {linear_rank(), kPoints, {0.4, 0.3, 0.2, 0.1}},
      {roulette(Scale::points), kPoints, {10 / 20.0, 7 / 20.0, 2 / 20.0, 1 / 20.0}},
      {roulette(Scale::points), {-1, -4, -9, -10}, {10 / 20.0, 7 / 20.0, 2 / 20.0, 1 / 20.0}},
      {roulette(Scale::points), {0.006, 0.003, 0.001, 0}, {0.6, 0.3, 0.1, 0}},
      {roulette(Scale::points), {1.5e308, 0, -1.5e308, -1.5e308}, {2 / 3.0, 1 / 3.0, 0, 0}},
      {roulette(), {0.209, 0.206, 0.201, 0.2}, {10 / 20.0, 7 / 20.0, 2 / 20.0, 1 / 20.0}},
      {roulette(), {-1000, -4000, -9000, -10'000}, {10 / 20.0, 7 / 20.0, 2 / 20.0, 1 / 20.0}},
      {roulette(), {0.5, 0.2, 0, 0}, {3.5 / 7.5, 2 / 7.5, 1 / 7.5, 1 / 7.5}},
      {roulette(), {1.5e308, 0, -1.5e308, -1.5e308}, {3 / 7.0, 2 / 7.0, 1 / 7.0, 1 / 7.0}},
      {roulette(), {1, 1e-300, 0, 0}, {1, 0, 0, 0}},
      {roulette(), {0.5, 0.5, 0.5, 0.5}, {0.25, 0.25, 0.25, 0.25}},
      {roulette(Scale::points), {0.5, 0.5, 0.5, 0.5}, {0.25, 0.25, 0.25, 0.25}},
  }));
  Population<int> ranking(4, 1);
  for (int i = 0; i < 4; ++i) ranking.add_child(i + 1, fitness[i]);
  ranking.renew();

  constexpr int kPicks = 20'000;
  Birth birth(GENERATE(range(1, 4)));
  std::array<int, 4> wins{};
  for (int i = 0; i < kPicks; ++i) ++wins.at(selection(Pool(ranking), birth));
  for (int rank = 0; rank < 4; ++rank) {
    const double sigma = std::sqrt(kPicks * chances[rank] * (1 - chances[rank]));
    CHECK(std::abs(wins[rank] - kPicks * chances[rank]) <= 6 * sigma);
  }
}

}  // namespace evodoku::ga::test
