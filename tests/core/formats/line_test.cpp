#include "formats/line.hpp"

#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("a line round-trips at every size, with either blank") {
  const BoxShape shape = GENERATE(from_range(supported_shapes()));
  Rng rng(1);
  const Puzzle puzzle = random_puzzle(shape, rng);
  CHECK(*parse_line(to_line(puzzle.givens()), shape) == puzzle);
  CHECK(*parse_line(" " + to_line(puzzle.givens(), '0') + "\r\n", shape) == puzzle);
}

TEST_CASE("a bad line's message names the cause") {
  CHECK(error_of(parse_line(kEasy.substr(1))) ==
        "The puzzle has 80 cells, but a 9x9 grid needs 81.");
  CHECK(error_of(parse_line(padded("11"))) ==
        "The digit 1 is given twice in row 1, at r1c1 and r1c2.");
  CHECK_THAT(error_of(parse_line(padded("5........5"))),
             ContainsSubstring("5 is given twice in column 1, at r1c1 and r2c1"));
  CHECK_THAT(error_of(parse_line(padded("12$"))), ContainsSubstring("\"$\" at position 3"));
  CHECK_THAT(error_of(parse_line(padded("12z"))),
             ContainsSubstring("\"z\" at position 3 does not belong in a 9x9 grid"));
  CHECK_THAT(error_of(parse_line(padded("1\u200b"))), ContainsSubstring("U+200b"));
  CHECK_THAT(error_of(parse_line(kEasy, BoxShape{2, 3})), ContainsSubstring("2x3 need 36 cells"));
  CHECK_THAT(error_of(parse_line("  ")), ContainsSubstring("empty"));
}

}  // namespace evodoku::test
