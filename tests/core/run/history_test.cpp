#include "run/history.hpp"

#include "fixtures.hpp"
#include "run/run.hpp"

namespace evodoku::test {

TEST_CASE("a long history stays bounded and loses no generation, peak or restart") {
  Run run(spec_for(puzzle_from(kHard), "blocks",
                   {{"population", "4"}, {"stall", "50"}, {"on-stall", "restart"}}));
  History history;
  while (run.advance(80'000)) history.record(run);

  REQUIRE(run.counters().generations > 20 * History::kCapacity);
  CHECK(history.samples().size() <= History::kCapacity);
  CHECK(history.samples().size() >= History::kCapacity / 2);
  std::uint64_t next = 0;
  std::uint64_t restarts = 0;
  ga::Fitness best = 0;
  for (const Sample& sample : history.samples()) {
    REQUIRE(sample.first == next);
    REQUIRE(sample.mean <= sample.best);
    REQUIRE(sample.mean >= sample.worst);
    next = sample.last + 1;
    restarts += sample.restarts;
    best = std::max(best, sample.best);
  }
  CHECK(next == run.counters().generations + 1);
  CHECK(restarts == run.counters().restarts);
  CHECK(best == run.champion_score());
}

}  // namespace evodoku::test
