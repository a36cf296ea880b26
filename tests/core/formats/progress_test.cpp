#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

/// The easy puzzle with its first three blanks filled in, the last of them wrongly.
const std::string half_done = "537841" + easy.substr(6);

}  // namespace

TEST_CASE("progress that comes with a puzzle becomes the player's digits") {
  const Strings texts = {
      "537+8+4+1" + easy.substr(6),
      "[Puzzle]\n" + rows(easy) + "[State]\n" + rows(half_done),
      R"({"puzzle": ")" + easy + R"(", "state": ")" + half_done + "\"}",
      easy + "\n" + pencil_marks(half_done),
  };
  for (const std::string& text : texts) {
    const Reading reading = only_entry(text);
    CAPTURE(text);
    CHECK(reading.puzzle == puzzle_from(kEasy));
    CHECK(Grid(reading.entries.begin(),
               reading.entries.begin() +
                   std::min<std::ptrdiff_t>(6, std::ssize(reading.entries))) == digits("...841"));
  }
}

TEST_CASE("neither a solution nor a program's own candidates are progress") {
  for (const std::string& after : {"Solution\n" + rows(solution), pencil_marks(easy)}) {
    CAPTURE(after);
    CHECK(only_entry(rows(easy) + "\n" + after).entries.empty());
  }
}

TEST_CASE("a grid with a duplicate comes with its error") {
  const Reading reading = only_entry(padded("11"));
  CHECK_THAT(reading.error, ContainsSubstring("given twice"));
  CHECK(reading.clashing == Sheet{{}, digits(padded("11"))});
  CHECK_FALSE(only_entry(padded("11").substr(1)).clashing);
}

TEST_CASE("a Wordoku keeps its letters") {
  std::string text = easy;
  for (char& c : text) c = c == '.' ? c : "ADEHNORSW"[c - '1'];
  const Reading reading = only_entry(text);
  CHECK(reading.puzzle->givens() == digits(kEasy));
  CHECK(reading.puzzle->symbols().name() == "ADEHNORSW");
  CHECK(reading.warnings.empty());
  std::string table;
  for (int cell = 0; cell < 81; ++cell)
    table.append(text[cell] == '.' ? 0 : 1, text[cell]).append(cell % 9 == 8 ? ",\n" : ",");
  CHECK(only_entry(table).puzzle == reading.puzzle);

  const std::string short_of_one = replaced(text, "W", ".");
  CHECK_THAT(only_entry(short_of_one).warnings.at(0), ContainsSubstring("taken to be B"));
  const Reading named = only_entry(short_of_one, *parse_read_options("", "SNOWHEARD"));
  CHECK(named.puzzle->symbols().name() == "SNOWHEARD");
  CHECK(named.warnings.empty());
  CHECK_THAT(only_entry(text, *parse_read_options("", "SNOWHEARX")).error,
             ContainsSubstring("not one of the letters"));
}

}  // namespace evodoku::test
