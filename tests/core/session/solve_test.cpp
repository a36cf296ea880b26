#include "session/solve.hpp"

#include "evodoku.hpp"
#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("the 2006 presets solve an easy puzzle") {
  RunSpec spec =
      spec_for(puzzle_from(kEasy), GENERATE("geometric", "blocks"), {{"on-stall", "restart"}});
  spec.seed = GENERATE(range(1, 4));
  const Report report = solve_spec(spec);
  CHECK(report.status == Status::solved);
  CHECK(grid_in(report) == kEasySolution);
  CHECK(report.counters.generations > 0);
  CHECK(std::ranges::count(report.own, "cost", &Field::name) ==
        (spec.preset->name == "blocks" ? 1 : 0));
}

TEST_CASE("the climber climbs to a solution where propagation cannot reach one") {
  constexpr std::string_view kClimbable = "..3.5..25..4...6....4...4..13..3.4..";
  RunSpec spec =
      spec_for(puzzle_from(kClimbable), "climber", {{"on-stall", "restart"}, {"stall", "5000"}});
  spec.seed = GENERATE(range(1, 6));
  const Report report = solve_spec(spec);
  CHECK(report.status == Status::solved);
  CHECK(report.counters.propagated + 10 < std::ranges::count(kClimbable, '.'));
  CHECK(report.counters.generations > 50);
}

TEST_CASE("a puzzle with no solution ends, even with no budget") {
  Grid wrong_digit = puzzle_from(kHard).givens();
  const Candidates marks(puzzle_from(kHard));
  const auto cell = static_cast<int>(std::ranges::find(wrong_digit, kBlank) - wrong_digit.begin());
  wrong_digit[cell] = lowest_digit(marks.at(cell) & ~only(kHardSolution[cell] - '0'));

  for (const Preset& preset : sudoku_table().presets) {
    for (const std::string& line : {padded("12345678.........9"), to_line(wrong_digit)}) {
      const Report report = solve_spec(
          spec_for(puzzle_from(line), preset.name, {{"stall", "0"}, {"max-evaluations", "0"}}));
      CHECK(report.status == Status::no_solution);
      CHECK(grid_in(report) == line);
    }
  }
}

TEST_CASE("a spent budget is not called no solution") {
  const Report report =
      solve_spec(spec_for(puzzle_from(kHard), "geometric", {{"max-evaluations", "100"}}));
  CHECK(report.status == Status::gave_up);
  CHECK(report.stop_reason == StopReason::max_evaluations);
}

TEST_CASE("full, empty and nearly full grids end under every preset") {
  std::string one_free_a_row(kEasySolution);
  for (std::size_t row = 0; row < 9; row += 2) one_free_a_row[row * 10] = '.';
  for (const Preset& preset : sudoku_table().presets) {
    CAPTURE(preset.name);
    const Report full = solve_spec(spec_for(puzzle_from(kEasySolution), preset.name));
    CHECK(full.status == Status::solved);
    CHECK(full.counters.generations == 0);
    CHECK(grid_in(solve_spec(spec_for(puzzle_from(one_free_a_row), preset.name))) == kEasySolution);
    CHECK(solve_spec(spec_for(Puzzle::empty({2, 2}), preset.name, {{"on-stall", "restart"}}))
              .status == Status::solved);
    CHECK(solve_spec(spec_for(Puzzle::empty({3, 3}), preset.name, {{"max-evaluations", "20000"}}))
              .status != Status::no_solution);
  }
}

TEST_CASE("a run cut short by the caller replays exactly from its link") {
  int calls = 0;
  const SolveResult cut =
      solve(kHard, {.preset = "simple", .seed = 9, .keep_going = [&](const SolveProgress&) {
                      return ++calls < 3;
                    }});
  REQUIRE(cut.stop_reason == "time-limit");
  const SolveResult replay = solve(cut.link);
  CHECK(replay.stop_reason == "until");
  CHECK(replay.digest == cut.digest);
  CHECK(replay.grid == cut.grid);
  CHECK(replay.link == cut.link);
}

TEST_CASE("the public interface solves, checks and explains bad input") {
  CHECK(solve(kEasy, {.settings = {{"on-stall", "restart"}}}).grid == kEasySolution);
  CHECK(solve(padded("11")).status == "invalid");
  CHECK_THAT(solve(kEasy, {.settings = {{"stall", "-1"}}}).error,
             ContainsSubstring("stall must be"));
  CHECK_THAT(solve(kEasy, {.preset = "blocks",
                           .settings = {{"tournament-size", "4"}, {"max-evaluations", "1"}}})
                 .warnings.at(0),
             ContainsSubstring("no effect unless selection is tournament"));
  CHECK(solve(kHard).solutions == "one");
  CHECK(solve(padded("1")).solutions == "several");
  CHECK(solve(padded("1"), {.assume_unique = true}).solutions.empty());
  CHECK(check(kEasy).solutions == "one");
  CHECK(check(std::string(36, '.'), "3x2").solutions == "several");
  CHECK_THAT(check(kEasy, "1x9").error, ContainsSubstring("box must be"));
}

TEST_CASE("the library calls no puzzle solved whose text may hide a rule") {
  const std::string text = "Rules: primes never touch\n";
  CHECK(solve(text + std::string(kHard)).solved());
  CHECK(check(text + std::string(kHard)).warnings.empty());
  const std::string open = text + std::string(40, '.') + std::string(kHard.substr(40));
  const SolveResult result = solve(open, {.assume_unique = true});
  CHECK(result.status == "invalid");
  CHECK_THAT(result.error, ContainsSubstring("\"primes never touch\""));
  CHECK(check(open).warnings == std::vector{result.error});
}

}  // namespace evodoku::test
