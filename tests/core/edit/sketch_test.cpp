#include "edit/sketch.hpp"

#include "fixtures.hpp"

namespace evodoku::test {
namespace {

using About = Misgiving::About;

Sketch typed(std::string_view keys, BoxShape shape = {2, 2}) {
  Sketch sketch(sheet_of(Puzzle::empty(shape)));
  for (const Digit digit : digits(keys)) sketch.type(digit);
  return sketch;
}

Sketch reloaded(const Sketch& sketch) {
  std::vector<std::string> warnings;
  Sketch read = *Sketch::from_link(sketch.saved_link(), warnings);
  read.read_steps(sketch.saved_link());
  return read;
}

}  // namespace

TEST_CASE("backspace takes back the keys just typed, and what they overwrote returns") {
  Sketch sketch = typed("1234");
  sketch.move_to(0);
  sketch.type(4);
  sketch.type(1);
  sketch.backspace();
  CHECK(to_line(sketch.grid()).starts_with("4234"));
  sketch.type(3);
  CHECK(to_line(sketch.grid()).starts_with("4334"));
  sketch.backspace();
  sketch.backspace();
  CHECK(to_line(sketch.grid()).starts_with("1234"));
  CHECK(sketch.cursor() == 0);
}

TEST_CASE("backspace after typing over a doubt returns to it, and leaves the next alone") {
  Sketch sketch = typed("1234");
  sketch.doubt({{About::digit, 0}, {About::digit, 2}});
  const std::string before = sketch.link();
  GENERATE(false, true) ? sketch.confirm({{About::digit, 0}}) : sketch.type(4);
  REQUIRE(sketch.cursor() == 2);
  sketch.backspace();
  CHECK(sketch.link() == before);
}

TEST_CASE("after anything but a key, backspace blanks the cell at the cursor and no other") {
  Rng rng(GENERATE(range(1, 30)));
  Sketch sketch = typed("1234 3412");
  for (int i = 0; i < 40; ++i) {
    sketch.type(static_cast<Digit>(rng.below(5)));
    switch (rng.below(5)) {
      case 0: sketch.move_to(rng.below(16)); break;
      case 1: sketch.undo(); break;
      case 2: sketch = reloaded(sketch); break;
      case 3: sketch.flip(rng.below(16)); break;
      default: sketch.drop_surplus();
    }
    Grid wanted = sketch.grid();
    const int cursor = sketch.cursor();
    if (!sketch.past_end()) wanted[cursor] = kBlank;
    for (int presses = 0; presses < 2; ++presses) sketch.backspace();
    REQUIRE(sketch.grid() == wanted);
    REQUIRE(sketch.cursor() == cursor);
  }
}

TEST_CASE("a key too many overwrites nothing, and is there when a cell is taken out") {
  Sketch sketch = typed("1234 3412 2143 4321 4");
  CHECK(sketch.past_end());
  CHECK(sketch.grid().back() == 1);
  Sketch mended = reloaded(sketch);
  mended.move_to(0);
  mended.shift(false);
  CHECK(to_line(mended.grid()).ends_with("3214"));
  sketch.backspace();
  CHECK(sketch.grid().back() == 1);
  CHECK(sketch.surplus().empty());
  sketch.backspace();
  CHECK(to_line(sketch.grid()).ends_with("432."));
}

TEST_CASE("putting in a cell loses no digit") {
  Sketch sketch = typed("1234 3412 2143 4321");
  sketch.flip(15);
  const Sheet before = sketch.sheet();
  sketch.move_to(2);
  for (int i = 0; i < 2; ++i) sketch.shift(true);
  CHECK(sketch.surplus() == digits("21"));
  sketch = reloaded(sketch);
  for (int i = 0; i < 2; ++i) sketch.shift(false);
  CHECK(sketch.sheet() == before);
  CHECK(sketch.surplus().empty());
}

TEST_CASE("a player's digit stays theirs however it is corrected") {
  Sketch sketch = typed("12");
  sketch.flip(1);
  if (GENERATE(false, true)) sketch.erase();
  if (GENERATE(false, true)) sketch = reloaded(sketch);
  sketch.type(3);
  CHECK(sketch.sheet().givens == digits("1... .... .... ...."));
  CHECK(sketch.sheet().entries == digits(".3.. .... .... ...."));
}

TEST_CASE("a saved sketch keeps its nearest steps both ways, and fits a link") {
  Sketch sketch = typed("", GENERATE(BoxShape{3, 3}, BoxShape{5, 5}));
  for (int i = 0; i < 400; ++i) {
    sketch.move_to(i % 80);
    sketch.type(static_cast<Digit>(1 + i % 7));
  }
  for (int i = 0; i < 200; ++i) sketch.undo();
  Sketch read = reloaded(sketch);
  for (const auto step : {&Sketch::undo, &Sketch::redo, &Sketch::redo}) {
    for (int i = 0; i < 10; ++i) {
      (sketch.*step)();
      (read.*step)();
      REQUIRE(read.link() == sketch.link());
    }
  }
}

TEST_CASE("a cell too many or too few is mended by shifting the rest") {
  Sketch sketch = typed("1..2 3");
  sketch.flip(3);
  sketch.move_to(1);
  sketch.shift(false);
  CHECK(sketch.sheet().givens == digits("1..3 .... .... ...."));
  CHECK(sketch.sheet().entries == digits("..2. .... .... ...."));
  sketch.shift(true);
  CHECK(sketch.grid() == digits("1..2 3... .... ...."));
}

TEST_CASE("clearing and a new size can be undone and redone") {
  Sketch sketch(sheet_of(puzzle_from(kEasy)));
  sketch.reshape({2, 3});
  sketch.type(6);
  sketch.reshape({3, 2});
  CHECK(sketch.grid()[0] == 6);
  sketch.clear();
  for (int i = 0; i < 4; ++i) sketch.undo();
  CHECK(*sketch.sheet().puzzle() == puzzle_from(kEasy));
  CHECK_FALSE(sketch.can_undo());
  sketch.redo();
  CHECK(sketch.shape() == BoxShape{2, 3});
  sketch.type(1);
  CHECK_FALSE(sketch.can_redo());
}

TEST_CASE("a player's digits are kept apart from the givens") {
  Sketch sketch = typed("11");
  CHECK_THAT(error_of(sketch.sheet().puzzle()), ContainsSubstring("twice"));
  sketch.flip(1);
  sketch.move_to(5);
  sketch.type(4, true);
  CHECK(sketch.sheet().givens == digits("1... .... .... ...."));
  CHECK(sketch.sheet().entries == digits(".1.. .4.. .... ...."));
}

TEST_CASE("doubts are visited in turn, and last through a link and Undo") {
  Sketch sketch = typed("12.4");
  sketch.doubt({{About::digit, 1}, {About::digit, 2}, {About::digit, 9}});
  sketch.confirm({*sketch.doubt_here()});
  CHECK(sketch.cursor() == 2);
  sketch.type(3);
  CHECK(sketch.cursor() == 9);
  CHECK(to_line(sketch.grid()).starts_with("1234"));
  sketch.undo();
  std::vector<std::string> warnings;
  CHECK(Sketch::from_link(sketch.link(), warnings)->doubts() ==
        Misgivings{{About::digit, 2}, {About::digit, 9}});
}

TEST_CASE("digits that were taken the same way are confirmed or turned together") {
  Sketch sketch = typed("1234");
  for (const int cell : {1, 2}) sketch.flip(cell);
  sketch.doubt({{About::owner, 1}, {About::owner, 2}, {About::owner, 3}});
  CHECK(sketch.doubts_like_this().size() == 2);
  sketch.flip_all(sketch.doubts_like_this());
  CHECK(sketch.sheet().entries.empty());
  CHECK(sketch.doubt_here() == Misgiving{About::owner, 3});
}

TEST_CASE("a cage is in doubt until it changes, whatever is typed in it or done to another") {
  Sketch sketch = typed("");
  Rules rules = {{Rule::killer, {0, 1}, {3}}, {Rule::killer, {2, 3}, {7}}};
  REQUIRE_FALSE(sketch.use_rules(rules));
  sketch.doubt({{About::cage, 0}, {About::cage, 2}});
  sketch.type(1);
  rules[1].values = {6};
  REQUIRE_FALSE(sketch.use_rules(rules));
  std::vector<std::string> warnings;
  CHECK(Sketch::from_link(sketch.link(), warnings)->doubts() == Misgivings{{About::cage, 0}});
}

TEST_CASE("a sketch round-trips through its link, with its clashes and its cursor") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  Rng rng(1);
  Sketch sketch = typed("", shape);
  sketch.use_symbols(Symbols::numbers(0, shape.size()));
  for (int i = 0; i < 200; ++i)
    sketch.type(static_cast<Digit>(rng.below(shape.size() + 1)), rng.below(4) == 0);
  std::vector<std::string> warnings;
  const Result<Sketch> read = Sketch::from_link(sketch.link(), warnings);
  REQUIRE(read);
  CHECK(warnings.empty());
  CHECK(read->sheet() == sketch.sheet());
  CHECK(read->cursor() == sketch.cursor());
  CHECK_THAT(error_of(Sketch::from_link("#view=edit&p=123", warnings)),
             ContainsSubstring("3 cells"));
}

TEST_CASE("a link with no cursor puts it where typing overwrites nothing") {
  std::vector<std::string> warnings;
  CHECK(Sketch::from_link("#view=edit&p=" + padded("5.3"), warnings)->cursor() == 3);
}

}  // namespace evodoku::test
