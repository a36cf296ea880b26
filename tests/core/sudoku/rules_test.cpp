#include "sudoku/rules.hpp"

#include <set>

#include "formats/code.hpp"
#include "formats/writers.hpp"
#include "sudoku/drawing.hpp"
#include "sudoku/techniques.hpp"
#include "variant_fixtures.hpp"

namespace evodoku::test {
namespace {

const std::set<Grid>& every_4x4() {
  static const std::set<Grid> grids = [] {
    std::set<Grid> found;
    const Puzzle plain = Puzzle::empty({2, 2});
    Grid grid = digits("1234123412341234");
    // Like an odometer, with a permutation on each wheel.
    for (int row = 0; row < 4;) {
      if (is_solution(plain, grid)) found.insert(grid);
      row = 0;
      while (row < 4 &&
             !std::ranges::next_permutation(std::span(grid).subspan(std::size_t{4} * row, 4)).found)
        ++row;
    }
    return found;
  }();
  return grids;
}

TEST_CASE("each rule means what its words say") {
  // The grid is 1234 / 3412 / 2143 / 4321.
  const auto [kept, broken] = GENERATE(table<std::string, std::string>({
      {"jigsaw.11122122.13142324.31324142.33344344", "jigsaw.11122123.13142224.31324142.33344344"},
      {"extra-region.111221", "extra-region.1123"},
      {"disjoint-groups", "diagonal"},
      {"non-consecutive.0-", "non-consecutive"},
      {"killer.6-111221", "killer.7-111221"},
      {"killer.1112", "killer.2-1123"},
      {"little-killer.10-11223344", "little-killer.9-11223344"},
      {"arrow.1-131211", "arrow.1-141211"},
      {"arrow.2-1112142233", "arrow.2-1211142233"},
      {"sandwich.5-11121314", "sandwich.5-21222324"},
      {"sandwich.0-21222324", "sandwich.0-11213141"},
      {"thermometer.111221", "thermometer.111231"},
      {"difference.2-1121", "difference.1-1121"},
      {"ratio.2-1222", "ratio.2-1213"},
      {"negative-ratio.5-", "negative-ratio.2-"},
      {"xv.5-1213", "xv.5-1112"},
      {"negative-xv.10-", "negative-xv.5-10-"},
      {"odd.1113", "odd.1112"},
      {"even.1214", "even.1213"},
      {"minimum.11", "minimum.12"},
      {"maximum.2122", "maximum.21"},
      {"renban.121121", "renban.111222"},
      {"whispers.2-211122", "whispers.2-211112"},
      {"palindrome.111223", "palindrome.111213"},
      {"between.111222", "between.112212"},
      {"clone.11122324", "clone.11122423"},
      {"quadruple.1-4-11122122", "quadruple.1-1-11122122"},
      {"", "anti-knight"},
      {"", "anti-king"},
  }));
  CAPTURE(kept, broken);
  const Grid grid = digits("1234341221434321");
  for (const std::string& rules : {kept, broken}) {
    const Puzzle puzzle = puzzle_from(rules + (rules.empty() ? "" : "_") + std::string(16, '0'));
    CHECK(is_solution(puzzle, grid) == (rules == kept));
    CHECK((std::ranges::count(find_conflicts(puzzle.geometry(), grid), true) == 0) ==
          (rules == kept));
  }
}

TEST_CASE("the primitives, propagation and the exact solver agree with the check on every 4x4") {
  const Rule rule = GENERATE(from_range(all_rules()));
  REQUIRE(every_4x4().size() == 288);
  Rng rng(static_cast<int>(rule));
  for (int trial = 0; trial < 25; ++trial) {
    Rules rules = {random_clue(rule, 4, rng)};
    for (int more = rng.below(4); more > 0; --more)
      rules.push_back(random_clue(rng.pick(all_rules()), 4, rng));
    const Result<Puzzle> puzzle = Puzzle::make({2, 2}, Grid(16), {}, rules);
    if (!puzzle) continue;
    CAPTURE(write_rules(puzzle->rules(), 4));
    Candidates marks(*puzzle);
    deduce(marks, {naked_singles, hidden_singles, clues_and_leftovers, locked_candidates});
    int solutions = 0;
    int disagreements = 0;
    for (const Grid& grid : every_4x4()) {
      const bool solves = is_solution(*puzzle, grid);
      const auto allows = [](DigitSet set, Digit digit) { return (set & only(digit)) != 0; };
      solutions += solves ? 1 : 0;
      disagreements +=
          solves != (count_faults(puzzle->geometry().constraints(), grid) == 0) ? 1 : 0;
      disagreements +=
          solves && (marks.contradicted() || !std::ranges::equal(marks.digits(), grid, allows)) ? 1
                                                                                                : 0;
    }
    CHECK(disagreements == 0);
    CHECK(count_solutions(*puzzle) == static_cast<Solutions>(std::min(solutions, 2)));
  }
}

TEST_CASE(
    "a variant of any size keeps its solution through propagation, and reads back from its code") {
  const BoxShape shape = GENERATE(BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{2, 5}, BoxShape{3, 4});
  Rng rng(GENERATE(1, 2, 3, 4));
  const Grid solution = random_solution(shape, rng);
  const Puzzle puzzle = random_variant(shape, solution, 15, rng);
  REQUIRE(is_solution(puzzle, solution));
  CHECK(rule_names(puzzle.rules()).size() > 8);
  Candidates marks(puzzle);
  deduce(marks, {naked_singles, hidden_singles, clues_and_leftovers, locked_candidates});
  CHECK(!marks.contradicted());
  CHECK(std::ranges::equal(marks.digits(), solution,
                           [](DigitSet set, Digit digit) { return (set & only(digit)) != 0; }));
  CHECK(puzzle_from(write_code(sheet_of(puzzle))) == puzzle);

  const Drawing drawing = drawing_of(puzzle.rules(), shape.size());
  const float reach = static_cast<float>(shape.size()) / 2;
  for (const Shape& shown : drawing.over) {
    for (const Spot spot : shown.spots)
      CHECK(std::max(std::abs(spot.x - reach), std::abs(spot.y - reach)) <=
            reach + margin_for(puzzle.rules()));
  }
}

TEST_CASE("a damaged or unknown rule is refused by name") {
  const auto [rules, words] = GENERATE(table<std::string, std::string>({
      {"zipper.1112", "not supported: \"zipper\""},
      {"killer.3-1159", "killer clue \"3-1159\" is damaged"},
      {"ratio.2-111213", "black dot cannot have 3 cells"},
      {"sandwich.2-1112", "does not run straight across"},
      {"quadruple.7-11122122", "number that does not fit"},
      {"jigsaw.111213", "The region at r1c1 has 3 cells, but each needs 4"},
      {"jigsaw.11121314", "r2c1 is in no region"},
      {"renban.1112131424", "No digits can keep the renban line at r1c1"},
  }));
  CHECK_THAT(error_of(parse_line(rules + "_" + std::string(16, '0'))), ContainsSubstring(words));
  CHECK_THAT(error_of(parse_line("killer.3-1112_1300000000000000")),
             ContainsSubstring("r1c1 and r1c2 break the cage of 3"));
  CHECK_THAT(error_of(parse_line("killer.3-1112.4-13")), ContainsSubstring("cut short"));
}

TEST_CASE("a printed variant has its clues and states its rules") {
  CHECK_THAT(
      write_svg(sheet_of(puzzle_from("killer.7-1112_whispers.2-2122_" + std::string(16, '0')))),
      ContainsSubstring("stroke-dasharray") && ContainsSubstring(">7</text>") &&
          ContainsSubstring("differ by at least 2."));
}

}  // namespace
}  // namespace evodoku::test
