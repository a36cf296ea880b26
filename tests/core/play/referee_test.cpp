#include "play/referee.hpp"

#include "fixtures.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku::test {
namespace {

using Ruling = play::Verdict::Kind;

play::Verdict verdict_on(std::string_view puzzle, std::string_view entries) {
  return play::Referee(puzzle_from(puzzle)).finish(digits(entries));
}

bool can_be_finished(const Puzzle& puzzle, const Grid& entries) {
  const Result<Puzzle> position = Puzzle::make(puzzle.shape(), overlay(puzzle.givens(), entries));
  if (!position) return false;
  ExactSolver solver(*position);
  solver.find_first();
  return solver.solution().has_value();
}

}  // namespace

TEST_CASE("a wrong guess is blamed, though it clashes with nothing") {
  CHECK(verdict_on(kHard, padded("97")).kind == Ruling::sound);
  const play::Verdict verdict = verdict_on(kHard, padded("37"));
  CHECK(verdict.mistakes == std::vector{0});
  CHECK(verdict_in_words(verdict) == "There is 1 mistake.");
  CHECK(verdict_on(kHard, padded("991")).mistakes == std::vector{1, 2});
}

TEST_CASE("with several solutions, a digit of any of them is right") {
  CHECK(verdict_on("..3434....434321", "12.. ..12 .... ....").kind == Ruling::sound);
  CHECK(verdict_on("..3434....434321", "21.. ..12 .... ....").kind == Ruling::sound);
}

TEST_CASE("digits that are each possible, but not together, are a mistake") {
  const play::Verdict verdict = verdict_on("..3434....434321", "1... .... 1... ....");
  CHECK(verdict.jointly);
  CHECK(verdict.mistakes == std::vector{0, 8});
}

TEST_CASE("the player is not blamed for a puzzle with no solution") {
  CHECK(verdict_on(padded("12345678.........9"), padded("..........1")).kind == Ruling::unsolvable);
}

TEST_CASE("a position is sound just if it can be finished, and is so without its mistakes") {
  Rng rng(4);
  std::array<int, 2> seen = {};
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = random_puzzle({2, 3}, rng, 10 + rng.below(40));
    Grid entries(36, kBlank);
    for (int i = rng.below(5); i > 0; --i)
      entries[rng.below(36)] = static_cast<Digit>(1 + rng.below(6));
    entries = entries_in(entries, puzzle.givens());
    const play::Verdict verdict = play::Referee(puzzle).finish(entries);
    REQUIRE((verdict.kind == Ruling::sound) == can_be_finished(puzzle, entries));
    ++seen[verdict.kind == Ruling::sound ? 1 : 0];
    for (const int cell : verdict.mistakes) entries[cell] = kBlank;
    REQUIRE(can_be_finished(puzzle, entries));
  }
  CHECK(std::ranges::min(seen) > 50);
}

}  // namespace evodoku::test
