#include "edit/sketch.hpp"

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("typing moves on, and backspace moves back") {
  Sketch sketch(Puzzle::empty({2, 2}));
  for (const Digit digit : digits("12.4")) sketch.type(digit);
  CHECK(to_line(sketch.grid()).starts_with("12.4."));
  sketch.backspace();
  CHECK(to_line(sketch.grid()).starts_with("12..."));
  CHECK(sketch.cursor() == 3);
  for (int i = 0; i < 40; ++i) sketch.type(1);
  CHECK(sketch.cursor() == 15);
  CHECK_THAT(error_of(sketch.puzzle()), ContainsSubstring("twice"));
}

TEST_CASE("clearing and a new size can be undone and redone") {
  Sketch sketch(puzzle_from(kEasy));
  sketch.reshape({2, 3});
  sketch.type(6);
  sketch.reshape({3, 2});
  CHECK(sketch.grid()[0] == 6);
  sketch.clear();
  for (int i = 0; i < 4; ++i) sketch.undo();
  CHECK(*sketch.puzzle() == puzzle_from(kEasy));
  CHECK_FALSE(sketch.can_undo());
  sketch.redo();
  CHECK(sketch.shape() == BoxShape{2, 3});
  sketch.type(1);
  CHECK_FALSE(sketch.can_redo());
}

TEST_CASE("a sketch round-trips through its link, clashes and all") {
  const BoxShape shape = GENERATE(from_range(supported_shapes()));
  Rng rng(1);
  Sketch sketch(Puzzle::empty(shape));
  for (int i = 0; i < 200; ++i) sketch.type(static_cast<Digit>(rng.below(shape.size() + 1)));
  const Result<Sketch> read = Sketch::from_link(sketch.link());
  REQUIRE(read);
  CHECK(read->grid() == sketch.grid());
  CHECK(read->shape() == shape);
  CHECK_THAT(error_of(Sketch::from_link("#view=edit&p=123")), ContainsSubstring("3 cells"));
}

}  // namespace evodoku::test
