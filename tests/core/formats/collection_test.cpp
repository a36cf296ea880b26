#include "formats/collection.hpp"

#include "formats/samples.hpp"
#include "formats/writers.hpp"

namespace evodoku::test {

TEST_CASE("a collection gives back every kind of entry", "[slow]") {
  Rng rng(1);
  std::string text =
      padded("11") + "\n#p=" + std::string(kEasy) + "\n12" + std::string(254, '.') + "\n";
  for (const BoxShape shape : supported_shapes())
    text += "Größe " + to_string(shape) + "\n" + write_grid(sheet_of(random_puzzle(shape, rng)));
  text += "537+8" + std::string(kEasy.substr(4)) + "\nAB..CD..BA..DC..\n";
  text = replaced(std::string(250, '@'), "@", text);  // Enough for several blocks.

  Collection collection;
  REQUIRE_FALSE(collection.feed(text));
  REQUIRE_FALSE(collection.finish());
  const std::vector<Reading> expected = read_text(text);
  REQUIRE(collection.size() == 250 * (5 + supported_shapes().size()));
  CHECK(collection.invalid_count() == 250);
  for (std::size_t i = 0; i < expected.size(); ++i) REQUIRE((collection.at(i) == expected[i]));
}

TEST_CASE("a collection of nothing has an entry that says so") {
  Collection collection;
  REQUIRE_FALSE(collection.finish());
  CHECK_THAT(collection.at(0).error, ContainsSubstring("no puzzle"));
}

TEST_CASE("a collection refuses past its limits", "[slow]") {
  CHECK_FALSE(check_file_size(kLargestFile));
  Collection large;
  CHECK_THAT(error_of(large.feed(std::string(kLargestFile + 1, ' '))), ContainsSubstring("64 MB"));
  CHECK(large.finish());

  const std::string thousand = replaced(std::string(1000, '@'), "@", "1.....1.........\n");
  Collection many;
  for (std::size_t i = 0; i < kMostPuzzles / 1000; ++i) REQUIRE_FALSE(many.feed(thousand));
  CHECK(many.size() == kMostPuzzles - 1);  // The last waits for what may follow it.
  CHECK_THAT(error_of(many.feed(thousand)), ContainsSubstring("500,000 puzzles"));
  CHECK(many.size() == 0);
}

}  // namespace evodoku::test
