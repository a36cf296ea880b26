#include "base/text.hpp"

#include "base/unicode.hpp"
#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("rates are read exactly and written back") {
  CHECK(parse_rate("0.8") == Rate{800'000});
  CHECK(parse_rate(".5") == Rate{500'000});
  CHECK(parse_rate("1.000") == Rate{1'000'000});
  CHECK(parse_rate("0.3333335") == Rate{333'334});
  for (const char* bad : {"", ".", "1.1", "-0.1", "0.5x", "0,5", "nan", "99999999999999999999"}) {
    CAPTURE(bad);
    CHECK_FALSE(parse_rate(bad));
  }
  for (const char* text : {"0", "1", "0.05", "0.000001", "0.999999"})
    CHECK(format_rate(parse_rate(text).value_or(Rate{7})) == text);
}

TEST_CASE("counts refuse signs, fractions and overflow") {
  CHECK(parse_count("18446744073709551615") == UINT64_MAX);
  for (const char* bad : {"", "-1", "+1", "1.0", "1 ", "18446744073709551616"})
    CHECK_FALSE(parse_count(bad));
}

TEST_CASE("numbers and durations are written for people") {
  CHECK(with_commas(1'234'567) == "1,234,567");
  CHECK(count_of(1, "cell") == "1 cell");
  CHECK(format_fixed(1234.05, 2) == "1,234.05");
  CHECK(format_number(240) == "240");
  CHECK(format_number(-1234.5) == "-1,234.5");
  CHECK(format_number(0.9996) == "0.9996");
  CHECK(format_number(242 / 243.0) == "0.995885");
  CHECK(format_number(-0.0001) == "-0.0001");
  CHECK(format_number(1.5e100) == "1.5e+100");
  CHECK(format_duration(0.00025) == "0.25 ms");
  CHECK(format_duration(0.9999) == "1.0 s");
  CHECK(format_duration(125) == "2 min 05 s");
  CHECK(format_duration(3720) == "1 h 02 min");
}

TEST_CASE("quoted text is short, valid and cannot steer a terminal") {
  CHECK(quote("a\x1b[2Jb") == "\"a?[2Jb\"");
  CHECK(quote("\xff\xc3") == "\"\uFFFD\uFFFD\"");
  CHECK(quote("\u00e9\u4e94\U0001F600") == "\"\u00e9\u4e94\U0001F600\"");
  CHECK(quote(std::string(500, 'x')).size() < 50);
}

TEST_CASE("broken Unicode costs only the broken character") {
  CHECK(from_utf16(u"1\u00e9\U0001F600") == "1\u00e9\U0001F600");
  CHECK(from_utf16({0xD83D, u'5', 0xDE00, 0xD83D}) == "\uFFFD5\uFFFD\uFFFD");
  CHECK(quote("\xC0\xB1"
              "5\xED\xA0\x80") == "\"\uFFFD\uFFFD5\uFFFD\uFFFD\uFFFD\"");
}

TEST_CASE("one slip is a near miss") {
  for (const char* typed : {"populaton", "poplation", "Population", "populatoin", "populations"})
    CHECK(is_near_miss(typed, "population"));
  CHECK_FALSE(is_near_miss("mutation", "population"));
}

}  // namespace evodoku::test
