#include "setter/setter.hpp"

#include <string>
#include <vector>

#include "exact/solver.hpp"
#include "fixtures.hpp"
#include "hints/hint.hpp"
#include "setter/maker.hpp"
#include "setter/measure.hpp"
#include "setter/patterns.hpp"

namespace evodoku::test {
namespace {

Result<setter::Order> try_order(const std::string& keys) {
  std::vector<Parameter> parameters = *parse_fragment("#" + keys + "&v=1");
  return setter::take_order(parameters);
}

setter::Order order_for(const std::string& keys) {
  const Result<setter::Order> order = try_order(keys);
  INFO(keys << ": " << (order ? "" : order.error().message));
  REQUIRE(order);
  return *order;
}

std::optional<Generated> bred_to(const setter::Order& order, int percent = 100) {
  Result<setter::Maker> maker = setter::Maker::make(order, 1, percent);
  REQUIRE(maker);
  while (!maker->finished()) maker->step();
  return maker->result();
}

/// Cells to fill in rows of a 9x9, from the top.
std::string rows_of(std::string rows) {
  rows.resize(81, '.');
  return "pattern=" + rows;
}

TEST_CASE("bands of bits deduce just what Candidates do") {
  Rng rng(26);
  int dead_ends = 0;
  int finished = 0;
  for (int round = 0; round < 600; ++round) {
    const auto logic = static_cast<setter::Logic>(round % 3);
    setter::Bands bands;
    setter::Marks marks(Puzzle::empty({}));
    for (bool sound = true; sound && marks.left() > 0;) {
      for (int count = 1 + rng.below(3); count > 0; --count) {
        const int cell = rng.below(81);
        if (marks.at(cell) == 0) continue;
        const Digit digit = nth_digit(marks.at(cell), rng.below(std::popcount(marks.at(cell))));
        marks.place(cell, digit);
        bands.place(cell, digit);
      }
      sound = marks.settle(logic);
      REQUIRE(bands.settle(logic) == sound);
      dead_ends += sound ? 0 : 1;
      if (!sound) break;
      REQUIRE(bands.left() == marks.left());
      const int cell = rng.below(81);
      REQUIRE(bands.at(cell) == marks.at(cell));
      finished += marks.left() == 0 ? 1 : 0;
    }
  }
  CHECK(dead_ends > 50);
  CHECK(finished > 50);
}

TEST_CASE("a bred puzzle has one solution, and its shape, fixed givens, number and grade") {
  const std::string keys = GENERATE(
      as<std::string>(), "pattern=heart", "pattern=heart&difficulty=easy",
      "pattern=B&difficulty=medium", "givens=28&difficulty=hard", "givens=28&difficulty=extreme",
      "pattern=heart&variant=diagonal", "boxes=2x3&givens=9",
      "pattern=x..x.x.x..x...xx...x..x.x.x..x....x.&boxes=3x2", "boxes=2x2&givens=4",
      "pattern=heart&givens=30&fixed=3.12.9865" + std::string(72, '.'));
  CAPTURE(keys);
  const setter::Order order = order_for(keys);
  const Puzzle puzzle = bred_to(order).value().puzzle;
  CHECK(count_solutions(puzzle) == Solutions::one);
  CHECK(puzzle.given_count() == order.givens());
  CHECK(puzzle.rules().empty() != order.diagonal);
  CHECK(grade_of(puzzle).grade == order.grade.value_or(grade_of(puzzle).grade));
  for (int cell = 0; cell < std::ssize(order.fixed); ++cell) {
    CHECK((!order.pattern[cell] || puzzle.is_given(cell)));
    CHECK((order.fixed[cell] == kBlank || order.fixed[cell] == puzzle.givens()[cell]));
  }
  CHECK(setter::order_in(**setter::problem_for(order)) == order);
}

TEST_CASE("a puzzle bred for a technique makes Hint show it", "[slow]") {
  for (const setter::Need& need : setter::needs().subspan(2)) {
    CAPTURE(need.name);
    Puzzle position =
        bred_to(order_for(write_fragment({{"technique", std::string(need.name)}}).substr(1)))
            .value()
            .puzzle;
    CHECK(grade_of(position).grade == need.grade);
    ExactSolver solver(position);
    solver.find_first();
    bool shown = false;
    while (position.given_count() < 81) {
      const hints::Hint hint = hints::find_hint(position, *solver.solution());
      shown = shown || std::ranges::count(hint.steps, need.name, &hints::Step::technique) > 0;
      Grid next = position.givens();
      next[hint.place.cell] = hint.place.digit;
      position = *position.with(next);
    }
    CHECK(shown);
  }
}

TEST_CASE("every ready shape holds a puzzle", "[slow]") {
  for (const setter::ReadyPattern& ready : setter::ready_patterns()) {
    CAPTURE(ready.name);
    CHECK(bred_to(order_for("pattern=" + std::string(ready.name))));
  }
}

TEST_CASE("the check takes no puzzle of another grade, with two solutions or off its shape") {
  const setter::Order order = order_for("pattern=heart&difficulty=easy");
  const Puzzle puzzle = bred_to(order).value().puzzle;
  CHECK(setter::fills(order, puzzle));
  CHECK_FALSE(setter::fills(order_for("pattern=heart&difficulty=medium"), puzzle));
  CHECK_FALSE(setter::fills(order_for("pattern=G&givens=22"), puzzle));
  CHECK_FALSE(setter::fills(order_for("givens=17"), *puzzle.with([&] {
    Grid few = puzzle.givens();
    std::fill_n(few.begin(), 19, kBlank);
    few[40] = kBlank;
    return few;
  }())));
}

TEST_CASE("an order that no puzzle can fill is refused with the reason, and what it lacks") {
  const std::string row(9, 'x');
  const std::string gap(9, '.');
  const auto [keys, words, lacking] = GENERATE_COPY(table<std::string, std::string, int>({
      {"givens=16", "fewer than 17", 1},
      {"boxes=2x3&givens=5", "fewer than 8", 3},
      {"variant=diagonal&givens=7", "fewer than 8", 1},
      {rows_of(row + gap + gap + row + row + row + row + row), "Rows 2 and 3 are empty", 1},
      {rows_of("x..xxxxxxx..xxxxxx.........x..xxxxxxx..xxxxxx.........x..xxxxxxx..xxxxxx"),
       "Columns 2 and 3 are empty", 1},
      {"fixed=11" + std::string(79, '.'), "given twice", 0},
      {"fixed=12345678.........9" + std::string(63, '.'), "No solution has those fixed digits", 0},
      {"boxes=2x2&givens=6&difficulty=hard", "only easy", 0},
      {"pattern=" + std::string(81, 'x'), "Every cell", 0},
  }));
  const std::optional<setter::Refusal> refusal = setter::refusal_of(order_for(keys));
  REQUIRE(refusal);
  CHECK_THAT(refusal->reason, ContainsSubstring(words));
  CHECK(refusal->lacking == lacking);
  CHECK_FALSE(setter::problem_for(order_for(keys)));
}

TEST_CASE("a bad key of an order is named") {
  const auto [keys, words] = GENERATE(table<std::string, std::string>({
      {"pattern=xx.x", "not 4"},
      {"pattern=heart&boxes=2x3", "is for a 9x9"},
      {"pattern=x..x.x....x.x..x&boxes=2x3", "pattern has 16 cells, but the grid has 36"},
      {"pattern=heart&givens=20", "the shape alone has 22"},
      {"technique=jellyfish", "technique must be naked single"},
      {"technique=X-Wings&difficulty=easy", "is hard, not easy"},
      {"variant=killer", "plain or diagonal"},
      {"boxes=5x5", "up to 16x16"},
      {"fixed=5...............", "digits up to 4"},
  }));
  CHECK_THAT(error_of(try_order(keys)), ContainsSubstring(words));
}

TEST_CASE("a shape that stalls gives no puzzle, and the nearest keeps its cells", "[slow]") {
  // Four empty boxes in a square leave several solutions, whatever the rest holds.
  std::string rows(27, 'x');
  for (int row = 0; row < 6; ++row) rows += "xxx......";
  const setter::Order order = order_for("pattern=" + rows);
  CHECK_FALSE(bred_to(order, 1));

  setter::Nearest nearest(order, 1);
  while (!nearest.finished()) nearest.step();
  REQUIRE(nearest.found() != nullptr);
  const Puzzle puzzle = setter::bred_by(*nearest.found()).value().puzzle;
  CHECK(count_solutions(puzzle) == Solutions::one);
  for (int cell = 0; cell < 81; ++cell) CHECK((!order.pattern[cell] || puzzle.is_given(cell)));
  CHECK_THAT(nearest.change_in_words(),
             ContainsSubstring("With " + count_of(puzzle.given_count() - 45, "more given")));
}

TEST_CASE("patterns are read as people write them") {
  const std::string heart = setter::write_pattern(setter::find_pattern("heart")->cells());
  const auto written = [&](std::string_view blank, std::string_view mark, std::string_view between,
                           std::string_view end) {
    std::string text;
    for (int cell = 0; cell < 81; ++cell)
      text.append(heart[cell] == '.' ? blank : mark).append(cell % 9 == 8 ? end : between);
    return text;
  };
  std::string trimmed = written(" ", "#", "", "\n");
  for (std::size_t at = 0; (at = trimmed.find(" \n")) != kNowhere;) trimmed.erase(at, 1);
  std::string framed = written(".", "X", " ", " |\n");
  framed.insert(0, "+-------+-------+-------+\n").insert(26 + 3 * 20, "------+------+------\n");
  for (const std::string& one :
       {heart + "\n", heart + " # My heart\n", written("0", "7", "", "") + "\n",
        written(" ", "*", "", "") + "\n", written("_", "o", "", "\n"),
        written(".", "♥", "", "\n") + "\n", "No.1   H 22\n" + written("-", "X", " ", " \n"),
        "Heart\n" + written(" ", "x", "", "\n"), trimmed, trimmed + "\n", framed,
        written("", "x", ",", "\n"), written("", "1", "\t", "\n"),
        "# A comment\n" + written("0", "1", "", "\n"),
        "Heart\n-----\n" + written(".", "x", "", "\t\n"), "A\n" + written(" ", "X", "", "   \n"),
        written("\"0\"", "\"1\"", ",", "\n"), "```\n" + trimmed + "```\n",
        "---------\n" + trimmed + "---------\n"}) {
    CAPTURE(one);
    const auto read = setter::read_patterns(one + one, 0);
    INFO((read ? "" : read.error().message));
    REQUIRE(read);
    REQUIRE(read->size() == 2);
    for (const setter::ListedPattern& each : *read)
      CHECK(setter::write_pattern(each.cells) == heart);
  }
  CHECK(setter::read_patterns("x..x\n.x..\n..x.\nx...\n", 0)->front().cells.size() == 16);
  CHECK(setter::read_patterns("x  x\n x  \n  x \nx   \n", 0)->front().cells.size() == 16);
  CHECK(setter::read_patterns("x..x.x....x.x...\n", 4)->front().cells.size() == 16);
  const std::string lower = trimmed.substr(trimmed.find('\n') + 1);
  CHECK(setter::write_pattern(setter::read_patterns("\n" + lower, 0)->front().cells) ==
        std::string(9, '.') + heart.substr(9));
  for (const auto& [text, words] :
       {std::pair<std::string, std::string>{heart.substr(1) + "\n", "Line 1: It has 80 cells"},
        {written(".", "x", "", "\n").substr(10), "ends after 8 rows"},
        {"x........\nx.......\n", "Line 2: The row has 8 cells, not 9"},
        {"\n" + lower + "\n", "which empty lines are rows"},
        {"M\n" + lower, "ends after 8 rows"},
        {"Heart\n---------\n" + lower, "ends after 8 rows"},
        {lower + "\t#\n", "Line 9: It has a tab"},
        {"######\n#x..x#\n#.x..#\n#..x.#\n#x...#\n######\n", "frame of \"#\""},
        {"\n", "no pattern"}})
    CHECK_THAT(error_of(setter::read_patterns(text, 0)), ContainsSubstring(words));
}

}  // namespace
}  // namespace evodoku::test
