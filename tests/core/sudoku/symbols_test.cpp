#include "sudoku/symbols.hpp"

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("symbols map to digits and back") {
  const auto [name, size, first, last] = GENERATE(
      table<std::string, int, std::string, std::string>({{"", 16, "1", "G"},
                                                         {"0123456789ABCDEF", 16, "0", "F"},
                                                         {"1-25", 25, "1", "25"},
                                                         {"0-15", 16, "0", "15"},
                                                         {"word", 4, "W", "D"}}));
  const Symbols symbols = *Symbols::parse(name, size);
  CHECK(symbols.of(1) == first);
  CHECK(symbols.of(size) == last);
  CHECK(symbols.of(kBlank) == ".");
  for (int digit = 1; digit <= size; ++digit)
    CHECK(symbols.digit_for(symbols.of(digit), size) == digit);
  CHECK_FALSE(symbols.digit_for("z", size));
}

TEST_CASE("the canonical symbols have one name") {
  CHECK(Symbols::parse("123456789", 9)->are_canonical());
  CHECK(Symbols::parse("123456789abc", 12)->are_canonical());
  CHECK(Symbols::numbers(1, 9).are_canonical());
}

TEST_CASE("symbols must be as many as the digits, and differ") {
  for (const char* name : {"ABC", "ABCDE", "ABCa", "AB<D", "1-5"})
    CHECK_THAT(error_of(Symbols::parse(name, 4)), ContainsSubstring("4 different letters"));
}

}  // namespace evodoku::test
