#include "hints/hint.hpp"

#include <bit>
#include <set>

#include "exact/solver.hpp"
#include "fixtures.hpp"

namespace evodoku::test {
namespace {

using Techniques = std::set<std::string_view>;

Grid solution_of(const Puzzle& puzzle) {
  ExactSolver solver(puzzle);
  solver.find_first();
  return *solver.solution();
}

int places_for(const Candidates& marks, int unit, Digit digit) {
  return static_cast<int>(std::ranges::count_if(
      marks.geometry().unit(unit), [&](Cell cell) { return (marks.at(cell) & only(digit)) != 0; }));
}

bool is_forced(const Candidates& marks, hints::Placement placed) {
  const auto is_only_place = [&](int unit) { return places_for(marks, unit, placed.digit) == 1; };
  return (marks.at(placed.cell) & only(placed.digit)) != 0 &&
         (std::has_single_bit(marks.at(placed.cell)) ||
          std::ranges::any_of(marks.geometry().units_of(placed.cell), is_only_place));
}

/// Follows a chain as a reader would, with only the candidates that earlier steps have left.
void check_chain(Candidates marks, const hints::Step& step) {
  for (const hints::Inference& link : step.chain) {
    if (&link != step.chain.data()) REQUIRE(is_forced(marks, link.placed));
    marks.place(link.placed.cell, link.placed.digit);
  }
  if (step.units.empty()) {
    REQUIRE(marks.at(step.cells[0]) == 0);
    return;
  }
  DigitSet possible = 0;
  for (const Cell cell : marks.geometry().unit(step.units[0])) possible |= marks.at(cell);
  REQUIRE((marks.missing(step.units[0]) & ~possible) != 0);
}

/// Each step must stand on those shown before it, and strike out no right digit.
void check_hint(const Puzzle& position, const Grid& solution, const hints::Hint& hint) {
  Candidates marks(position);
  for (const hints::Step& step : hint.steps) {
    CAPTURE(step.text);
    for (const auto [cell, absent] : step.premises) REQUIRE((marks.at(cell) & absent) == 0);
    if (!step.chain.empty()) check_chain(marks, step);
    for (const auto [cell, struck] : step.struck) {
      REQUIRE((struck & only(solution[cell])) == 0);
      marks.eliminate(cell, struck);
    }
  }
  REQUIRE(hint.place.digit == solution[hint.place.cell]);
  if (hint.steps[0].technique == "trial and error") {
    marks.eliminate(hint.place.cell, only(hint.place.digit));
    ExactSolver solver(std::move(marks), 100'000'000, 0);
    solver.find_first();
    REQUIRE(solver.verdict() == Solutions::none);
    REQUIRE(hint.steps.size() == 1);
  } else if (hint.steps[0].technique != "free choice")
    REQUIRE(is_forced(marks, hint.place));
}

void follow_hints(const Puzzle& puzzle, Techniques& used) {
  const Grid solution = solution_of(puzzle);
  for (Grid grid = puzzle.givens(); grid != solution;) {
    CAPTURE(to_line(grid));
    const Puzzle position = *Puzzle::make(puzzle.shape(), grid);
    const hints::Hint hint = hints::find_hint(position, solution);
    check_hint(position, solution, hint);
    for (const hints::Step& step : hint.steps) used.insert(step.technique);
    grid[hint.place.cell] = hint.place.digit;
  }
}

Puzzle generated(BoxShape shape, Grade grade, std::uint64_t seed) {
  Generator generator = *Generator::make({.shape = shape, .grade = grade, .seed = seed});
  while (!generator.result()) generator.step();
  return generator.result()->puzzle;
}

}  // namespace

TEST_CASE("hints alone finish puzzles of every grade, by steps that hold", "[slow]") {
  Techniques used;
  for (std::uint64_t seed = 1; seed <= 25; ++seed) {
    for (const Grade grade : kGrades) follow_hints(generated({}, grade, seed), used);
  }
  for (const char* technique : {"last cell", "hidden single", "naked single", "locked candidates",
                                "naked pair", "hidden pair", "XY-wing", "contradiction chain"})
    CHECK(used.contains(technique));
  CHECK_FALSE(used.contains("reveal"));
}

TEST_CASE("an easy puzzle gets only singles, at any size") {
  Techniques used;
  follow_hints(generated(GENERATE(BoxShape{2, 2}, BoxShape{3, 2}, BoxShape{3, 3}, BoxShape{3, 4}),
                         Grade::easy, 1),
               used);
  CHECK(std::ranges::includes(Techniques{"last cell", "hidden single", "naked single"}, used));
}

TEST_CASE("hints do not run out where no chain of singles helps") {
  // Arto Inkala's puzzle of 2012.
  Techniques used;
  follow_hints(
      puzzle_from(
          "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."),
      used);
  CHECK(used.contains("trial and error"));
  CHECK_FALSE(used.contains("reveal"));
}

TEST_CASE("where solutions differ, a hint says that it is a free choice") {
  Techniques used;
  follow_hints(Puzzle::empty({}), used);
  CHECK(used.contains("free choice"));
  CHECK_FALSE(used.contains("reveal"));
}

TEST_CASE("a hint speaks in the puzzle's own symbols") {
  const Puzzle puzzle =
      *Puzzle::make({2, 2}, digits("1... ..1. .1.. ...."), *Symbols::parse("WORD", 4));
  const hints::Hint hint = hints::find_hint(puzzle, solution_of(puzzle));
  CHECK(hint.where == "Look at box 4.");
  CHECK_THAT(hint.steps[0].text, ContainsSubstring("only one place for W in box 4"));
  CHECK(hint.place == hints::Placement{15, 1});
}

}  // namespace evodoku::test
