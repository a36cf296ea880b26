#include "formats/writers.hpp"

#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

int occurrences(const std::string& text, std::string_view part) {
  return static_cast<int>((text.size() - replaced(text, part, "").size()) / part.size());
}

}  // namespace

TEST_CASE("lines and grids round-trip, box shape included", "[slow]") {
  const BoxShape shape = GENERATE(from_range(supported_shapes()), BoxShape{4, 3}, BoxShape{8, 2});
  Rng rng(1);
  for (const int percent_given : {0, 1, 2, 5, 10, 30, 50, 70, 90, 100}) {
    const Puzzle puzzle = random_puzzle(shape, rng, percent_given);
    for (const auto write : {write_line, write_grid}) {
      const std::string text = write(sheet_of(puzzle));
      CAPTURE(text);
      CHECK(only_entry(text).puzzle == puzzle);
    }
  }
}

TEST_CASE("a puzzle is written in its own symbols, and reads back in them") {
  const auto [size, name] = GENERATE(table<int, std::string>({{16, "ABCDEFGHIJKLMNOP"},
                                                              {16, "0123456789ABCDEF"},
                                                              {16, "1-16"},
                                                              {25, "1-25"},
                                                              {9, "ADEHNORSW"},
                                                              {4, "ABCD"}}));
  Rng rng(1);
  const Puzzle plain = random_puzzle(*default_shape(size), rng, 70);
  const Puzzle puzzle = *Puzzle::make(plain.shape(), plain.givens(), *Symbols::parse(name, size));
  for (const auto write : {write_line, write_grid}) {
    const std::string text = write(sheet_of(puzzle));
    CAPTURE(text);
    CHECK(text != write(sheet_of(plain)));
    CHECK(only_entry(text).puzzle == puzzle);
  }
  CHECK_THAT(write_svg(sheet_of(puzzle)),
             ContainsSubstring(">" + puzzle.symbols().of(size) + "</text>"));
}

TEST_CASE("links to other sites round-trip, and need a 9x9") {
  Rng rng(1);
  for (const auto write : {sudokuwiki_link, sudoku_exchange_link}) {
    for (int percent_given = 0; percent_given <= 100; percent_given += 5) {
      const Puzzle puzzle = random_puzzle({3, 3}, rng, percent_given);
      CHECK(only_entry(*write(puzzle)).puzzle == puzzle);
    }
    CHECK_THAT(error_of(write(Puzzle::empty({2, 3}))), ContainsSubstring("only 9x9"));
  }
}

TEST_CASE("a picture has the givens in bold and its title as text") {
  const Puzzle puzzle = puzzle_from(kEasy);
  CHECK(occurrences(write_svg(sheet_of(puzzle)), "<text") == puzzle.given_count());

  const std::string svg = write_svg(sheet_of(puzzle, digits(kEasySolution)), "<b>&\x01\xFF");
  CHECK(occurrences(svg, "<text") == 82);
  const std::size_t bold = svg.find("bold");
  CHECK(occurrences(svg.substr(bold, svg.find("</g>", bold) - bold), "<text") ==
        puzzle.given_count());
  CHECK_THAT(svg, ContainsSubstring("<title>&#60;b&#62;&#38; \uFFFD</title>"));
}

TEST_CASE("a picture's heavy lines follow the boxes") {
  const Puzzle puzzle = Puzzle::empty({2, 3});
  CHECK_THAT(write_svg(sheet_of(puzzle)),
             ContainsSubstring("\"M0 0h3600M0 1200h3600M0 2400h3600M0 3600h3600"
                               "M0 0v3600M1800 0v3600M3600 0v3600\""));
}

}  // namespace evodoku::test
