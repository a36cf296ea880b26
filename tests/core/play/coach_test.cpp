#include "play/coach.hpp"

#include "fixtures.hpp"

namespace evodoku::test {
namespace {

using Stage = play::Coach::Stage;

struct Sitting {
  void put(int cell, Digit digit) {
    game.make({play::Move::Kind::put, cell, digit});
    coach.follow(game);
  }
  Stage press(bool hint) {
    coach.follow(game);
    hint ? coach.hint(game) : coach.check(game);
    while (coach.stage() == Stage::thinking) coach.work(game);
    return coach.stage();
  }
  std::string said() const {
    const auto [headline, detail] = coach.words(game.puzzle);
    return headline + " " + detail;
  }

  play::Game game{puzzle_from(kHard)};
  play::Coach coach{game.puzzle};
};

}  // namespace

TEST_CASE("a hint goes in stages, and only the last writes the digit") {
  Sitting sitting;
  CHECK(sitting.press(true) == Stage::where);
  CHECK(sitting.press(true) == Stage::step);
  sitting.coach.go_back(sitting.game);
  sitting.coach.dismiss();
  CHECK(sitting.press(true) == Stage::where);
  CHECK(sitting.press(true) == Stage::step);
  CHECK(sitting.game.untouched());
  CHECK(sitting.press(true) == Stage::digit);
  CHECK(count_digits(sitting.game.position.entries) == 1);
  CHECK(sitting.game.tally.hints == 1);

  for (int i = 0; i < 1000 && !sitting.game.finished(); ++i) sitting.press(true);
  CHECK(to_line(sitting.game.sheet().filled()) == kHardSolution);
}

TEST_CASE("a check says whether before it says where") {
  const bool by_hint = GENERATE(false, true);
  Sitting sitting;
  sitting.put(0, 3);
  sitting.put(1, 2);
  CHECK(sitting.press(by_hint) == Stage::verdict);
  CHECK_THAT(sitting.said(), ContainsSubstring("2 mistakes") && !ContainsSubstring("r1"));
  CHECK(sitting.press(by_hint) == Stage::mistakes);
  CHECK_THAT(sitting.said(), ContainsSubstring("the 3 at r1c1 and the 2 at r1c2"));
  sitting.put(0, 9);
  CHECK_THAT(sitting.said(), ContainsSubstring("Take back the 2 at r1c2."));
  sitting.put(1, 7);
  CHECK(sitting.coach.stage() == Stage::silent);
}

TEST_CASE("during a hint a digit can go only into the cell that the hint is about") {
  Sitting sitting;
  int long_hints = 0;
  while (!sitting.game.finished()) {
    sitting.game.cursor = 0;
    REQUIRE(sitting.press(true) == Stage::where);
    const hints::Hint& hint = sitting.coach.advice();
    if (sitting.game.cursor)
      CHECK(std::ranges::count(sitting.game.puzzle.geometry().unit(hint.unit), 0) == 1);
    while (sitting.press(true) == Stage::step) {
      long_hints += sitting.coach.has_more_steps() ? 1 : 0;
      CHECK(sitting.game.cursor.value_or(-1) ==
            (sitting.coach.has_more_steps() ? -1 : hint.place.cell));
    }
  }
  CHECK(long_hints > 0);
}

TEST_CASE("nothing is said of a position that has gone") {
  Sitting sitting;
  sitting.press(GENERATE(false, true));
  sitting.put(0, 3);
  CHECK(sitting.coach.stage() == Stage::silent);
}

}  // namespace evodoku::test
