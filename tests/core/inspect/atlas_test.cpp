#include "inspect/atlas.hpp"

#include <cmath>
#include <set>
#include <string>

#include "fixtures.hpp"
#include "run/history.hpp"

namespace evodoku::test {

TEST_CASE("the map has a tile of its own for every grid, and fitter is brighter") {
  Rng rng(1);
  for (int round = 0; round < 60; ++round) {
    Run run(random_spec(puzzle_from(kHard), rng));
    run.advance(kNoWorkLimit);
    const Sample first = sample_of(run);
    run.run_to(300);
    Atlas atlas;
    atlas.follow(run, first);
    const ga::Ranking& population = run.population();
    REQUIRE(std::ssize(atlas.tiles()) == population.size());
    std::set<ga::Id> ids;
    float covered = 0;
    for (const MapTile& tile : atlas.tiles()) {
      const int rank = population.rank_at(tile.place);
      REQUIRE(ids.insert(tile.id).second);
      REQUIRE(tile.id == population.id(rank));
      REQUIRE(tile.standing.starts_with(std::to_string(243 - score_of(run, run.genes(rank))) +
                                        " clash"));
      REQUIRE(std::max(tile.x + tile.width, tile.y + tile.height) <= 1.001F);
      covered += tile.width * tile.height;
      REQUIRE(std::ranges::all_of(atlas.tiles(), [&](const MapTile& other) {
        const float overlap =
            std::min({tile.x + tile.width - other.x, other.x + other.width - tile.x,
                      tile.y + tile.height - other.y, other.y + other.height - tile.y});
        return (&other == &tile || overlap < 0.001F) &&
               (population.fitness(rank) <= population.fitness(population.rank_at(other.place)) ||
                tile.brightness >= other.brightness);
      }));
    }
    // Only the sea between islands is bare.
    if (run.settings().structure != Structure::islands &&
        population.size() == population.capacity())
      REQUIRE(covered > 0.999F);
  }
}

TEST_CASE("a population that has converged is of one hue, not a rainbow") {
  RunSpec spec = spec_for(puzzle_from(kHard), "geometric",
                          {{"population", "100"}, {"mutation-rate", "0.3"}, {"parents", "0.1"}});
  spec.seed = GENERATE(range(1, 6));
  Run run(spec);
  Atlas atlas;
  History history;
  while (run.advance(kNoWorkLimit)) {
    history.record(run);
    atlas.follow(run, history.samples().front());
  }
  REQUIRE(run.engine().diversity() < 0.15F);
  std::array<float, 2> sum{};
  for (const MapTile& tile : atlas.tiles()) {
    for (int axis = 0; axis < 2; ++axis)
      sum[axis] += tile.likeness[axis] / std::hypot(tile.likeness[0], tile.likeness[1]);
  }
  CHECK(std::hypot(sum[0], sum[1]) > 90);  // Of 100, if all pointed one way.
}

TEST_CASE("relatives have nearly one hue, which lasts from one generation to the next") {
  Run run(spec_for(puzzle_from(kHard), "cellular", {{"population", "400"}}));
  Atlas atlas;
  History history;
  std::vector<MapTile> before;
  while (run.counters().generations < 18 && run.advance(kNoWorkLimit)) {
    before.assign(atlas.tiles().begin(), atlas.tiles().end());
    history.record(run);
    atlas.follow(run, history.samples().front());
  }
  const auto angle = [](const MapTile& a, const MapTile& b) {
    return std::abs(std::remainder(
        std::atan2(a.likeness[1], a.likeness[0]) - std::atan2(b.likeness[1], b.likeness[0]),
        6.2832F));
  };
  const ga::Ranking& population = run.population();
  std::array<std::vector<float>, 3> angles;  // Between relatives, between strangers, and over time.
  for (const MapTile& tile : atlas.tiles()) {
    if (before[tile.place].id == tile.id) angles[2].push_back(angle(tile, before[tile.place]));
    for (const MapTile& other : atlas.tiles().first(tile.place)) {
      const double distance =
          population.distance(population.rank_at(tile.place), population.rank_at(other.place));
      if (distance <= 8 || distance >= 30)
        angles[distance <= 8 ? 0 : 1].push_back(angle(tile, other));
    }
  }
  for (std::vector<float>& each : angles) {
    REQUIRE(each.size() > 50);
    std::ranges::sort(each);
  }
  CHECK(angles[0][angles[0].size() / 2] < 0.3F);
  CHECK(angles[1][angles[1].size() / 2] > 1.2F);
  CHECK(angles[2][angles[2].size() / 2] < 0.2F);
}

}  // namespace evodoku::test
