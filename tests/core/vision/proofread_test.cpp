#include "vision/proofread.hpp"

#include <vector>

#include "fixtures.hpp"

namespace evodoku::test {
namespace {

using About = Misgiving::About;

struct Seen {
  explicit Seen(std::string_view line) {
    for (const Digit digit : digits(line)) opinions.emplace_back().chances[digit] = 1;
  }
  void waver(int cell, int first, int second, float chance) {
    opinions[cell].chances = {};
    opinions[cell].chances[first] = chance;
    opinions[cell].chances[second] = 1 - chance;
  }
  vision::Transcript read() const {
    return proofread(vision::transcribe({}, opinions, players), opinions, players);
  }

  std::vector<vision::Opinion> opinions;
  std::vector<float> players = std::vector<float>(81);
};

TEST_CASE("a sure reading of a sound puzzle has no doubt") {
  const vision::Transcript read = Seen(kHard).read();
  CHECK(read.sheet.givens == digits(kHard));
  CHECK(read.sheet.entries.empty());
  CHECK(read.misgivings.empty());
  CHECK(read.is_sound());
}

TEST_CASE("an unsure cell is doubtful, even where the rules agree") {
  Seen seen(kHard);
  seen.waver(3, 1, 7, 0.8F);
  CHECK(seen.read().sheet.givens == digits(kHard));
  CHECK(seen.read().misgivings == Misgivings{{About::digit, 3}});
}

TEST_CASE("the rules may prefer an unsure cell's second guess, but never in silence") {
  Seen seen(kHard);
  seen.waver(3, 7, 1, 0.8F);
  CHECK(seen.read().sheet.givens == digits(kHard));
  CHECK(seen.read().misgivings == Misgivings{{About::digit, 3}});
}

TEST_CASE("a clear digit stays, though it clashes and its second guess would fit") {
  Seen seen(kHard);
  seen.waver(3, 7, 1, 0.92F);
  const vision::Transcript read = seen.read();
  CHECK(read.sheet.givens[3] == 7);
  CHECK_FALSE(read.is_sound());
  for (const int clashing : {3, 21}) CHECK(read.misgivings.contains({About::digit, clashing}));
}

TEST_CASE("digits that were all taken for the player's are givens if the puzzle needs them") {
  Seen seen(kHard);
  std::fill_n(seen.players.begin(), 30, 0.8F);
  const vision::Transcript read = seen.read();
  CHECK(read.sheet.givens == digits(kHard));
  CHECK(std::ranges::count(read.misgivings, About::owner, &Misgiving::about) ==
        count_digits(digits(padded(std::string(kHard.substr(0, 30))))));
}

TEST_CASE("several solutions cast doubt on the least sure cells") {
  Seen seen(padded("537"));
  seen.waver(40, 0, 4, 0.999F);
  const vision::Transcript read = seen.read();
  CHECK(read.sheet.givens == digits(padded("537")));
  CHECK(read.misgivings.contains({About::digit, 40}));
}

TEST_CASE("a player's wrong digit is kept, and doubted if it is handwritten") {
  Seen seen("3" + std::string(kHard.substr(1)));
  seen.players[0] = 1;
  seen.opinions[0].handwritten = -5;
  CHECK(seen.read().sheet.givens == digits(kHard));
  CHECK(seen.read().sheet.entries == digits(padded("3")));
  CHECK(seen.read().misgivings.empty());
  seen.opinions[0].handwritten = 5;
  CHECK(seen.read().sheet.entries == digits(padded("3")));
  CHECK(seen.read().misgivings == Misgivings{{About::digit, 0}});
}

}  // namespace
}  // namespace evodoku::test
