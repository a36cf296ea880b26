#include "vision/rules.hpp"

#include <vector>

#include "exact/doubt.hpp"
#include "fixtures.hpp"

namespace evodoku::test {
namespace {

struct Seen {
  explicit Seen(std::string_view line) {
    for (const Digit digit : digits(line)) opinions.emplace_back().chances[digit] = 1;
  }
  void waver(int cell, int first, int second, float chance) {
    opinions[cell].chances = {};
    opinions[cell].chances[first] = chance;
    opinions[cell].chances[second] = 1 - chance;
  }
  vision::Transcript read() const { return vision::transcribe({}, opinions, players); }

  std::vector<vision::Opinion> opinions;
  std::vector<float> players = std::vector<float>(81);
};

TEST_CASE("a sure reading of a sound puzzle has no doubt") {
  const vision::Transcript read = Seen(kHard).read();
  CHECK(read.sheet.givens == digits(kHard));
  CHECK(read.sheet.entries.empty());
  CHECK(read.doubtful.empty());
  CHECK(read.sound);
}

TEST_CASE("an unsure cell is doubtful, even where the rules agree") {
  Seen seen(kHard);
  seen.waver(3, 1, 7, 0.8F);
  CHECK(seen.read().sheet.givens == digits(kHard));
  CHECK(seen.read().doubtful == std::vector{3});
}

TEST_CASE("the rules may prefer an unsure cell's second guess, but never in silence") {
  Seen seen(kHard);
  seen.waver(3, 7, 1, 0.95F);
  CHECK(seen.read().sheet.givens == digits(kHard));
  CHECK(seen.read().doubtful == std::vector{3});
}

TEST_CASE("a sure digit stays, though it clashes") {
  Seen seen(kHard);
  seen.waver(3, 7, 1, 0.995F);
  const vision::Transcript read = seen.read();
  CHECK(read.sheet.givens[3] == 7);
  CHECK_FALSE(read.sound);
  for (const int clashing : {3, 21}) CHECK(std::ranges::count(read.doubtful, clashing) == 1);
}

TEST_CASE("a reading with several solutions is never called solved") {
  const auto doubt_of = [](const vision::Transcript& read) {
    const Puzzle puzzle = *read.sheet.puzzle();
    ExactSolver solver(puzzle);
    solver.finish();
    return doubt_about_puzzle(puzzle, solver);
  };
  CHECK_THAT(error_of(doubt_of(Seen(padded("537")).read())), ContainsSubstring("from a picture"));
  CHECK_FALSE(doubt_of(Seen(kHard).read()));
}

TEST_CASE("several solutions cast doubt on the least sure cells") {
  Seen seen(padded("537"));
  seen.waver(40, 0, 4, 0.999F);
  const vision::Transcript read = seen.read();
  CHECK(read.sheet.givens == digits(padded("537")));
  CHECK(std::ranges::count(read.doubtful, 40) == 1);
}

TEST_CASE("a player's wrong digit is kept, and doubted if it is handwritten") {
  Seen seen("3" + std::string(kHard.substr(1)));
  seen.players[0] = 1;
  seen.opinions[0].handwritten = -5;
  CHECK(seen.read().sheet.givens == digits(kHard));
  CHECK(seen.read().sheet.entries == digits(padded("3")));
  CHECK(seen.read().doubtful.empty());
  seen.opinions[0].handwritten = 5;
  CHECK(seen.read().sheet.entries == digits(padded("3")));
  CHECK(seen.read().doubtful == std::vector{0});
}

}  // namespace
}  // namespace evodoku::test
