#include "play/game.hpp"

#include "fixtures.hpp"
#include "play/game_link.hpp"

namespace evodoku::test {
namespace {

using play::Game;
using Kind = play::Move::Kind;

Game game_on(std::string_view line) { return Game(puzzle_from(line)); }

Game played_at_random(BoxShape shape, Rng& rng, int moves) {
  Game game(random_puzzle(shape, rng, 30));
  for (int i = 0; i < moves; ++i) {
    const int kind = rng.below(8) == 0 ? rng.below(6) : rng.below(3);
    game.make({static_cast<Kind>(kind), rng.below(shape.size() * shape.size()),
               static_cast<Digit>(1 + rng.below(shape.size()))});
  }
  return game;
}

}  // namespace

TEST_CASE("no move changes a given") {
  Game game = game_on(kEasy);
  for (const Kind kind : {Kind::put, Kind::mark, Kind::erase}) game.make({kind, 0, 1});
  CHECK(game.untouched());
}

TEST_CASE("marks are filled in on request and cleared as digits land") {
  Game game = game_on("1...............");
  game.make({Kind::mark, 15, 2});
  game.make({Kind::fill_marks});
  CHECK(game.position.marks[1] == (only(2) | only(3) | only(4)));
  CHECK(game.position.marks[15] == only(2));  // The player's own stay.
  game.make({Kind::put, 2, 3});
  CHECK(game.position.marks[1] == (only(2) | only(4)));
  CHECK(game.position.marks[4] == (only(2) | only(3) | only(4)));
  game.undo();
  CHECK(game.position.marks[1] == (only(2) | only(3) | only(4)));
  CHECK(game.cursor == 2);
}

TEST_CASE("erasing takes the digit first, and then the marks under it") {
  Game game = game_on("1...............");
  game.make({Kind::mark, 1, 2});
  game.make({Kind::put, 1, 3});
  game.make({Kind::erase, 1});
  CHECK(game.position.entries[1] == kBlank);
  CHECK(game.position.marks[1] == only(2));
  game.make({Kind::erase, 1});
  CHECK(game.position.is_blank());
}

TEST_CASE("the marks that a digit rubbed out return when the last such digit goes") {
  Game game = game_on("1...............");
  game.make({Kind::mark, 1, 3});
  game.make({Kind::put, 2, 3});
  game.make({Kind::put, 5, 3});
  std::vector<std::string> warnings;
  game = *play::parse_game(write_saved_game(game), warnings);
  game.make({Kind::erase, 2});
  CHECK(game.position.marks[1] == 0);
  game.make({Kind::put, 5, 4});
  CHECK(game.position.marks[1] == only(3));
  CHECK(game.position.marks[3] == 0);
}

TEST_CASE("marks that the player took out do not return") {
  Game game = game_on("1...............");
  for (const Digit digit : digits("23")) game.make({Kind::mark, 1, digit});
  game.make({Kind::put, 2, 3});
  game.make({GENERATE(Kind::erase, Kind::clear_marks), 1});
  game.make({Kind::erase, 2});
  CHECK(game.position.is_blank());
}

TEST_CASE("filled-in marks stay as filling in would make them, whatever digits come and go") {
  Rng rng(GENERATE(range(1, 10)));
  Game game = game_on(kHard);
  const auto write = [&] {
    game.make({rng.below(3) == 0 ? Kind::erase : Kind::put, rng.below(81),
               static_cast<Digit>(1 + rng.below(9))});
  };
  for (int i = 0; i < 5; ++i) write();
  const Grid at_first = game.position.entries;
  game.make({Kind::fill_marks});
  for (int i = 0; i < 30; ++i)
    game.make({Kind::put, rng.below(81), static_cast<Digit>(1 + rng.below(9))});
  for (int cell = 0; cell < 81; ++cell) {
    if (game.position.entries[cell] != kBlank) game.make({Kind::erase, cell});
  }
  const play::Position fresh =
      after(game.puzzle, play::Position::start(game.puzzle), {Kind::fill_marks});
  for (int cell = 0; cell < 81; ++cell)
    CHECK(game.position.marks[cell] == (at_first[cell] == kBlank ? fresh.marks[cell] : 0));
}

TEST_CASE("each attempt keeps its time and hints through Undo, Redo, saving and another tab") {
  Game game = game_on(kEasy);
  game.make({Kind::mark, 3, 1});
  game.go_to(with_entries(game.puzzle, game.position, digits(kEasySolution)));
  game.tally = {300, 2};
  const Game other_tab = game;
  game.make({Kind::restart});
  game.count_in(other_tab);
  CHECK(game.tally == play::Tally{});
  game.tally = {20, 1};
  for (const auto& [step, wanted] : {std::pair{&Game::undo, play::Tally{300, 2}},
                                     {&Game::redo, {20, 1}},
                                     {&Game::undo, {300, 2}},
                                     {&Game::undo, {300, 2}}}) {
    std::vector<std::string> warnings;
    game = *play::parse_game(write_saved_game(game), warnings);
    (game.*step)();
    CHECK(game.tally == wanted);
  }
  CHECK(game.position.marks[3] == only(1));
}

TEST_CASE("a game is finished by a solution, not by a full grid") {
  Game game = game_on(kEasy);
  const Grid solution = digits(kEasySolution);
  for (int cell = 0; cell < 81; ++cell)
    game.make({Kind::put, cell, cell == 3 ? Digit{1} : solution[cell]});
  CHECK_FALSE(game.finished());
  game.make({Kind::put, 3, solution[3]});
  CHECK(game.finished());
  game.make({Kind::erase, 3});
  CHECK(game.finished());
}

TEST_CASE("undo leads back to the start, and redo to the end") {
  Rng rng(1);
  Game game = played_at_random(GENERATE(from_range(tested_shapes())), rng, 100);
  const play::Position end = game.position;
  REQUIRE(game.past.size() > 20);
  while (!game.past.empty()) game.undo();
  CHECK(game.position.is_blank());
  while (!game.future.empty()) game.redo();
  CHECK(game.position == end);
}

TEST_CASE("a saved game comes back whole, and a link has the position alone") {
  Rng rng(2);
  Game game = played_at_random(GENERATE(BoxShape{2, 2}, BoxShape{3, 2}, BoxShape{3, 3}), rng, 40);
  game.undo();
  game.title = "Tuesday & <b>";
  game.cursor = 5;
  game.tally = {61, 2};
  std::vector<std::string> warnings;
  CHECK(*play::parse_game(write_saved_game(game), warnings) == game);
  const Game sent = *play::parse_game(write_game_link(game), warnings);
  CHECK(sent.position.looks_like(game.position));
  CHECK(sent.past.empty());
  CHECK(warnings.empty());
}

TEST_CASE("a long game of the largest size fits a link, and keeps its latest steps") {
  Rng rng(3);
  Game game = played_at_random({5, 5}, rng, 1000);
  std::vector<std::string> warnings;
  Game read = *play::parse_game(write_saved_game(game), warnings);
  CHECK(read.position == game.position);
  game.undo();
  read.undo();
  CHECK(read.position == game.position);
}

TEST_CASE("damaged progress is left out with a warning") {
  const std::string part =
      GENERATE(as<std::string>{}, "&entries=123", "&marks=0v", "&entries=" + padded("?"));
  std::vector<std::string> warnings;
  CHECK(play::parse_game("#view=play&p=" + std::string(kEasy) + part + "&title=x", warnings)
            ->untouched());
  CHECK(warnings.size() == 1);
}

TEST_CASE("a puzzle's id stays the same, as saved games are filed under it") {
  CHECK(play::id_of(puzzle_from(kEasy)) == "4442f02397835427");
  CHECK(play::id_of(Puzzle::empty({2, 3})) != play::id_of(Puzzle::empty({3, 2})));
}

}  // namespace evodoku::test
