#include "inspect/race.hpp"

#include "fixtures.hpp"
#include "run/trace.hpp"

namespace evodoku::test {
namespace {

Race raced(const RunSpec& first, const RunSpec& second, std::uint64_t slice) {
  Race race(first, second);
  while (!race.finished()) race.advance(slice);
  return race;
}

}  // namespace

TEST_CASE("no limit of its own ends one side of a race before the other") {
  const Puzzle puzzle = puzzle_from(kHard);
  const RunSpec longer =
      spec_for(puzzle, "textbook", {{"population", "50"}, {"max-generations", "40"}});
  const auto [key, value] =
      GENERATE(table<std::string, std::string>({{"replacement", "steady-state"},
                                                {"population", "10"},
                                                {"max-evaluations", "123"},
                                                {"stall", "1"}}));
  RunSpec shorter = longer;
  assignment(key, value).apply_to(shorter.settings);
  CAPTURE(key);

  const Race race = raced(longer, shorter, 700);
  CHECK(race.run(0).work() == 50 + 40 * 48);
  CHECK(race.run(1).work() == 50 + 40 * 48);
  CHECK_THAT(race.standing(),
             ContainsSubstring("after 1,970 of work. B reached") &&
                 ContainsSubstring("after 1,970 of work, going past its own limit"));

  const Race swapped = raced(shorter, longer, 13);
  for (int side = 0; side < 2; ++side) {
    CHECK(swapped.run(1 - side).digest() == race.run(side).digest());
    const auto same = [](ChartPoint a, ChartPoint b) { return a.x == b.x && a.y == b.y; };
    CHECK(std::ranges::equal(swapped.chart().series[1 - side].points,
                             race.chart().series[side].points, same));
  }
}

TEST_CASE("a side that gives up at once still gets the work in which the other solves it") {
  const Puzzle puzzle = puzzle_from(kEasy);
  const RunSpec winner = spec_for(puzzle, "cellular");
  const Race race = raced(
      winner, spec_for(puzzle, "simple", {{"population", "20"}, {"max-generations", "1"}}), 5000);
  Run alone(winner);
  alone.run_to(kNoWorkLimit);
  CHECK(race.run(0).digest() == alone.digest());
  CHECK(race.run(1).work() == alone.work());

  TraceMaker history(race.run(1));
  while (!history.finished()) history.advance(5000);
  CHECK(race.run(1).counters().generations > 1);
  CHECK(std::cmp_equal(std::ranges::count(history.text(), '\n'),
                       race.run(1).counters().generations + 2));
}

}  // namespace evodoku::test
