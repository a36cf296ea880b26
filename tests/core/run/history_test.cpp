#include "run/history.hpp"

#include "fixtures.hpp"
#include "run/run.hpp"

namespace evodoku::test {

TEST_CASE("a long history stays bounded, and each sample is one generation as it was") {
  Run run(spec_for(puzzle_from(kHard), "blocks",
                   {{"population", "4"}, {"stall", "50"}, {"on-stall", "restart"}}));
  History history;
  std::vector<std::array<ga::Fitness, 3>> truth;
  while (run.advance(80'002)) {
    history.record(run);
    truth.push_back(
        {run.population().fitness(0), run.population().fitness(3), run.state().best.fitness});
    REQUIRE(history.samples().back().generation == run.counters().generations);
    REQUIRE(history.samples().size() <= History::kCapacity);
  }

  REQUIRE(run.counters().generations > 20 * History::kCapacity);
  CHECK(history.samples().size() >= History::kCapacity / 2);
  CHECK(history.samples().front().generation == 0);
  CHECK(history.samples().back().restarted_at == run.state().progress.started_at);
  for (const Sample& sample : history.samples())
    REQUIRE(std::array{sample.best, sample.worst, sample.best_ever} == truth[sample.generation]);
}

}  // namespace evodoku::test
