#include "formats/reader.hpp"

#include "base/unicode.hpp"
#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

std::string utf16(std::string_view text, bool big) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    bytes += {static_cast<char>(big ? code >> 8 : code), static_cast<char>(big ? code : code >> 8)};
  }
  return bytes;
}

}  // namespace

TEST_CASE("grids are read in every style at every size, alone or several", "[slow]") {
  const BoxShape shape = *default_shape(GENERATE(from_range(kSizes)));
  const std::vector<Style> styles = {
      {},
      {"0", " "},
      {"-"},
      {"_", " ", "> "},
      {"*", " ", "\t"},
      {"0", " ", "", "\n", true},
      {".", "  ", "", "\r\n", true},
      {"", ","},
      {"", ";", "", "\r", true},
      {"", "\t", "", "\n", true},
      {"0", ",", "", ",\n", true},
      {"", "\",\"", "\"", "\"\n", true},
      {" ", " | ", "| ", " |\n", true},
      {"0", ", ", "[", "],\n", true},
      {"None", ", ", "(", "),  # a row\n", true},
      {"0", ",", "{", "},", true},
      {".", "\",\"", "[\"", "\"],\n"},
      {"null", ",\n  ", "[\n  ", "\n],\n", true},
  };
  Rng rng(1);
  for (int round = 0; round < 6; ++round) {
    const Puzzle one = random_puzzle(shape, rng, 60);
    const Puzzle two = random_puzzle(shape, rng, 60);
    for (const Style& style : styles) {
      check_all_read_as({written(one, style)}, {to_line(one.givens())});
      const auto parted_by = [&](const std::string& gap) {
        return written(one, style) + gap + written(two, style);
      };
      check_all_read_as(
          {parted_by(""), parted_by("\n\n"), "No. 1 of 2\n" + parted_by("\nNo. 2 of 2\n")},
          {to_line(one.givens()), to_line(two.givens())});
    }
  }
}

TEST_CASE("encodings and typography do not matter") {
  const std::string art = replaced(replaced(replaced(framed(easy), "|", "│"), "-", "─"), ".", "·");
  check_all_read_as(
      {"\xEF\xBB\xBF" + easy, utf16("\uFEFF" + art, false), utf16("\uFEFF" + art, true),
       utf16(rows(easy), false), utf16(rows(easy), true), utf16(art, false), utf16(art, true),
       rows(easy, {"\xB7", "\xA0"}), rows(easy, {"．", "\u3000"}), rows(easy, {"–", "\u00A0"}),
       replaced(easy, "...", "…"), replaced(rows(easy), "5", "５"), "\u200B" + easy,
       "“" + easy + "”"},
      {easy});
  CHECK(only_entry("Caf\xE9\n" + rows(easy)).title == "Café");
}

TEST_CASE("what stands around a puzzle is not read as cells") {
  const std::string head = "    1 2 3 4 5 6 7 8 9\n";
  std::string labelled = head;
  std::string indexed = ",0,1,2,3,4,5,6,7,8\n";
  for (int row = 0; row < 9; ++row) {
    labelled +=
        "ABCDEFGHJ"[row] + (" | " + std::string(split(rows(easy, {".", " "}), '\n')[row])) + "\n";
    indexed +=
        std::to_string(row) + "," + std::string(split(rows(easy, {"", ","}), '\n')[row]) + "\n";
  }
  check_all_read_as(
      {"Stuck after 25 minutes (day 3 of 7)\n[code]" + framed(easy) + "[/code]\nTime: 4:05",
       "24.12.2031\n" + rows(easy) + "\n2031\n",
       "No 7\n---------\n" + rows(easy),
       "312\n" + rows(easy),
       "```\n" + rows(easy, {".", " ", "", "\n\n"}) + "```\nfrom https://www.sudokuwiki.org/",
       labelled,
       indexed,
       rows(easy, {"0", " ", "A: "}),
       "grid:\n" + rows(easy, {"0", ", ", "  - [", "]\n"}),
       R"(grid = """)" + rows(easy) + R"(""")",
       head + rows(easy, {"0", " "}),
       "Week 4,,,,,,,,,,\n,,,,,,,,,,\n" + rows(easy, {"", ",", ",", ",\n"}) + ",,,,,,,,,,\n",
       "| | | | | | | | | |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n" +
           rows(easy, {" ", " | ", "| ", " |\n"}),
       replaced(framed(easy), ".", " "),
       rows(easy, {".", "", "", "/"}),
       rows(easy, {"0", ",", "", ","}),
       zeros(easy) + ".0",
       "%%%%%%%%%%%%%%%%%%%%\n" + easy,
       "int[][] grid = new int[][] {\n" + rows(easy, {"0", ", ", "{", "},\n"}) + "};",
       "Try this one: " + zeros(easy) + ".",
       "**" + easy + "**",
       "https://example.org/play?level=2&grid=" + easy,
       "board_2 = np.array(" + nested(easy) + ")",
       "[" + rows(easy, {"0", ",", "", ",\n"}) + "]",
       "[" + rows(easy, {".", "", "\"", "\", "}) + "]"},
      {easy});
}

TEST_CASE("solutions and progress are dropped") {
  const std::string begun = "5378" + easy.substr(4);
  check_all_read_as(
      {"id,puzzle,solution,rating\n17," + zeros(easy) + "," + solution + ",2.5\n",
       solution + "\t" + easy, "[Puzzle]\n" + rows(easy) + "[State]\n" + rows(begun),
       framed(easy) + "\n" + framed(solution), easy + "\nSolution:\n" + solution,
       framed(easy) + "\n" + pencil_marks(easy), ":0100:8:537+8" + easy.substr(4) + ":415 416::",
       R"({"id": "1234", "solution": )" + nested(solution) + R"(, "value": )" + nested(easy) + "}",
       R"({"puzzle":")" + easy + R"(","grid":")" + solution + R"(","link":"#p=)" + zeros(easy) +
           "\"}"},
      {easy});
}

TEST_CASE("collections keep their order, titles and lines") {
  const Strings texts = {"# Two of them\n" + easy + " # Dawn\n" + hard + " // Dusk",
                         "Dawn\n" + easy + "\nDusk\n" + hard,
                         "Dawn\n" + rows(easy) + "Dusk\n" + rows(hard),
                         "#DDawn\n#B2031\n" + rows(easy) + "\n# Dusk\n" + rows(hard),
                         "name;puzzle\nDawn;" + easy + "\n\"Dusk\";" + hard,
                         easy + " Dawn\n" + hard + "\tDusk",
                         "<set>\n<game name=\"Dawn\" data=\"" + easy + "\"/>\n<game data=\"" +
                             hard + "\" name=\"Dusk\"/>\n</set>",
                         R"([{"name": "Dawn", "grid": )" + nested(easy) + R"(}, {"grid": ")" +
                             hard + R"(", "name": "Dusk"}])"};
  check_all_read_as(texts, {easy, hard});
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(read_text(text).front().title == "Dawn");
    CHECK(read_text(text).back().title == "Dusk");
  }
  CHECK(read_text(texts[2]).back().line == 12);
  CHECK(outcome(easy + "\n" + easy + "\n" + solution) == Strings{easy, easy, solution});
}

TEST_CASE("a one-line puzzle can be had as soon as its line ends") {
  for (const std::string& line : {easy, std::string("1.....1.........")}) {
    Reader reader;
    reader.feed(line + "\n");
    reader.hurry();
    CHECK(reader.take());
  }
}

TEST_CASE("JSON and XML may be one long line") {
  for (const std::string& record :
       {"\"" + easy + "\",", nested(easy) + ",", R"({"p":")" + easy + "\"},"})
    CHECK(outcome("[" + replaced(std::string(2000, '@'), "@", record) + "]") ==
          Strings(2000, easy));
  CHECK(outcome(replaced(std::string(2000, '@'), "@", "<game data=\"" + easy + "\"/>")) ==
        Strings(2000, easy));
}

TEST_CASE("a text with no puzzle says so, and why if it can") {
  CHECK_THAT(only_entry("").error, ContainsSubstring("no puzzle"));
  CHECK_THAT(only_entry("Dear all,\nsee you at 10:30.").error, ContainsSubstring("no puzzle"));
  CHECK_THAT(only_entry("PK\x03\x04 and so on").error, ContainsSubstring("spreadsheet"));
  CHECK_THAT(only_entry("https://example.org/daily").error, ContainsSubstring("never fetched"));
}

TEST_CASE("our own links come out as they are") {
  const std::string link = "https://example.org/#v=1&p=" + zeros(easy) + "&seed=7";
  CHECK(outcome(link + "\n" + hard) == Strings{link, hard});
  const std::string wrapped = link.substr(0, 70) + "\n" + link.substr(70);
  CHECK(only_entry(wrapped).link == wrapped);
}

}  // namespace evodoku::test
