#include "vision/cages.hpp"

#include <string_view>
#include <vector>

#include "fixtures.hpp"
#include "formats/code.hpp"
#include "vision/regions.hpp"
#include "vision/sums.hpp"

namespace evodoku::test {
namespace {

using vision::SeenBorder;

/// A 4x4 or a 6x6 whose cells have these labels. A border between two labels measures `wall`, and
/// others `open`.
vision::Borders borders_of(std::string_view labels, float SeenBorder::* measure, float open,
                           float wall) {
  vision::Borders borders;
  const int size = labels.size() == 16 ? 4 : 6;
  for (int cell = 0; cell < size * size; ++cell) {
    for (const int next : {cell + 1, cell + size}) {
      if (next >= size * size || (next == cell + 1 && next % size == 0)) continue;
      SeenBorder& border = borders.emplace_back(SeenBorder{{cell, next}, -9});
      border.*measure = labels[cell] == labels[next] ? open : wall;
    }
  }
  return borders;
}

/// Eight cages of two cells.
struct SeenKiller {
  SeenKiller() {
    for (int cell = 0; cell < 16; ++cell) write(cell, cell % 2 == 0 ? 5 : 0, 0, 1);
  }
  void write(int cell, int first, int second, float chance) {
    sums[cell] = vision::SumChances(46);
    sums[cell][second] = 1 - chance;
    sums[cell][first] = chance;
  }
  vision::Killer read() const { return readings_of(find_cages(borders, sums, 4), 4)[0]; }

  vision::Borders borders = borders_of("aabbccddeeffgghh", &SeenBorder::outlined, -9, 9);
  std::vector<vision::SumChances> sums = std::vector<vision::SumChances>(16);
};

constexpr std::string_view kPairs =
    "killer.5-1112.5-1314.5-2122.5-2324.5-3132.5-3334.5-4142.5-4344_";

TEST_CASE("cages are read by their outlines or by their colours") {
  SeenKiller seen;
  if (GENERATE(false, true))
    seen.borders = borders_of("aabbccddeeffgghh", &SeenBorder::contrast, 0, 5);
  CHECK(write_rules(seen.read().rules, 4) == kPairs);
  CHECK(seen.read().misgivings.empty());
}

TEST_CASE("the sums mend an outline that was seen amiss, and a pencil mark parts no cage") {
  SeenKiller seen;
  seen.borders[0].outlined = 2;
  seen.write(5, 1, 0, 0.99F);
  CHECK(write_rules(seen.read().rules, 4) == kPairs);
  CHECK(seen.read().misgivings == Misgivings{{Misgiving::About::cage, 0}});
}

TEST_CASE("a highlighted cell of a coloured killer is tried in each cage beside it") {
  SeenKiller seen;
  seen.borders = borders_of("a!bbccddeeffgghh", &SeenBorder::contrast, 0, 5);
  const std::vector<vision::Killer> readings =
      readings_of(find_cages(seen.borders, seen.sums, 4), 4);
  CHECK(readings.size() == 3);
  CHECK(std::ranges::count_if(readings, [](const auto& each) {
          return write_rules(normalised(each.rules), 4) == kPairs;
        }) == 1);
}

TEST_CASE("the total may prefer an unsure sum's second guess, and never a clear one's") {
  SeenKiller seen;
  seen.write(2, 6, 5, 0.7F);
  CHECK(write_rules(seen.read().rules, 4) == kPairs);
  CHECK(seen.read().misgivings == Misgivings{{Misgiving::About::cage, 2}});
  seen.write(2, 6, 5, 0.999F);
  CHECK(seen.read().rules[1].values == std::vector{6});
}

TEST_CASE("pencil marks in the corners of a plain grid make no killer") {
  SeenKiller seen;
  seen.borders = borders_of("aabbaabbccddccdd", &SeenBorder::weight, 0, 1);
  CHECK(seen.read().rules.empty());
}

TEST_CASE("heavy lines or colours make a jigsaw, unless they are its boxes") {
  const auto measure = GENERATE(&SeenBorder::weight, &SeenBorder::contrast);
  const auto jigsaw_in = [&](std::string_view labels) {
    return find_jigsaw(borders_of(labels, measure, 0, 3), 6);
  };
  CHECK_FALSE(jigsaw_in("aaabbbaaabbbcccdddcccdddeeefffeeefff"));
  CHECK_FALSE(jigsaw_in("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"));
  constexpr std::string_view kRegions = "aaaabbacabbbcccddbcecdddeeedffeeffff";
  const std::optional<vision::Jigsaw> jigsaw = jigsaw_in(kRegions);
  REQUIRE(jigsaw);
  CHECK(jigsaw->rules == jigsaw_of(std::vector<int>(kRegions.begin(), kRegions.end())));
  CHECK(jigsaw->misgivings.empty());
}

}  // namespace
}  // namespace evodoku::test
