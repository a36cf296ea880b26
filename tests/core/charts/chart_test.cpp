#include "charts/chart.hpp"

#include "fixtures.hpp"
#include "progress/run_charts.hpp"
#include "run/run.hpp"

namespace evodoku::test {
namespace {

std::string labels(const Axis& axis, int most) {
  std::string text;
  for (const Tick& tick : ticks_of(axis, most)) text += tick.label + " ";
  return text;
}

}  // namespace

TEST_CASE("ticks fall on round values and never crowd") {
  CHECK(labels({.min = 183, .max = 243}, 5) == "200 220 240 ");
  CHECK(labels({.max = 3}, 10) == "0 1 2 3 ");
  CHECK(labels({.max = 1'700'000}, 5) == "0 500k 1M 1.5M ");
  CHECK(labels({.format = AxisFormat::percent}, 3) == "0% 50% 100% ");
  CHECK(labels({.min = 50, .max = 1e6, .log = true}, 3) == "100 10k 1M ");
  CHECK(labels({.min = 1e4, .max = 3e5, .log = true}, 8) == "10k 20k 50k 100k 200k ");
}

TEST_CASE("the fitness chart draws the best ever apart only where that was lost") {
  const bool elitist = GENERATE(false, true);
  Run run(spec_for(puzzle_from(kHard), elitist ? "geometric" : "blocks",
                   {{"population", "20"}, {"parents", "1"}}));
  History history;
  while (run.advance(400)) history.record(run);
  const Chart chart = fitness_chart(run, history);
  CHECK(chart.series.at(0).points.back().y == run.population().fitness(0));
  CHECK(chart.series.at(0).name == (elitist ? "Best" : "Best alive"));
  CHECK(chart.series.back().name == (elitist ? "Worst" : "Best ever"));
  CHECK(chart.goal == 243);
}

}  // namespace evodoku::test
