#include "formats/line.hpp"
#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

/// Every third cell of a pattern that solves the grid.
Puzzle patterned(int size) {
  const BoxShape shape = *default_shape(size);
  Grid givens(static_cast<std::size_t>(size) * size);
  for (int cell = 0; cell < size * size; ++cell) {
    const int row = cell / size;
    const int value =
        (row % shape.rows * shape.columns + row / shape.rows + cell % size) % size + 1;
    if ((row + cell % size) % 3 == 0) givens[cell] = static_cast<Digit>(value);
  }
  return *Puzzle::make(shape, givens);
}

/// Each line of the text between what the two functions give for its number.
template <typename Before, typename After>
std::string each_line(const std::string& text, Before before, After after) {
  std::string result;
  for (int row = 0; const std::string_view line : split(text, '\n')) {
    if (!line.empty()) result += before(row) + std::string(line) + after(row) + "\n";
    ++row;
  }
  return result;
}

std::string no_text(int /*row*/) { return ""; }

}  // namespace

TEST_CASE("every size with boxes is read in lines, grids and tables") {
  for (const int size : kSizes) {
    const Puzzle puzzle = patterned(size);
    check_all_read_as({to_line(puzzle.givens()), written(puzzle), write_grid(sheet_of(puzzle)),
                       written(puzzle, {.blank = "0", .between = " ", .numbers = true}),
                       written(puzzle, {.blank = "", .between = ",", .numbers = true}),
                       "[" + written(puzzle, {"0", ",", "[", "],", true}) + "]"},
                      {to_line(puzzle.givens())});
  }
}

TEST_CASE("a labelled or damaged 9x9 is no 8x8 or 10x10") {
  const auto label = [](int row) { return std::to_string(row + 1) + " "; };
  const std::string spaced = rows(hard, {.between = " "});
  check_all_read_as({each_line(spaced, label, no_text),
                     "0 1 2 3 4 5 6 7 8 9\n" + each_line(spaced, label, no_text),
                     ",A,B,C,D,E,F,G,H,I\n" +
                         each_line(
                             rows(hard, {"", ","}),
                             [](int row) { return std::to_string(row + 1) + ","; }, no_text)},
                    {hard});
  CHECK(outcome(rows(hard, {"0", ",", "", ",\n"}) + rows(easy, {"0", ",", "", ",\n"})) ==
        Strings{hard, easy});
  CHECK_THAT(only_entry(replaced("---------", "-", "........\n")).error, ContainsSubstring("9x9"));
  CHECK_THAT(only_entry(rows(hard, {.after_row = ".\n"})).error, ContainsSubstring("9x9"));
  CHECK_THAT(only_entry(hard.substr(0, 64)).error, ContainsSubstring("needs 81"));
}

TEST_CASE("rarer layouts are read") {
  const std::string html =
      replaced(rows(hard, {"&nbsp;", "</td><td class=\"c\">", "<tr><td>", "</td></tr>"}), "\n", "");
  std::string saved;
  for (const char c : zeros(hard)) saved += c + std::string(c == '0' ? "|-|1|" : "|-|0|");
  std::string tight;
  for (int cell = 0; cell < 81; ++cell)
    tight += (cell % 3 == 0 ? "|" : " ") + replaced({hard[cell]}, ".", " ") +
             (cell % 9 == 8 ? "|\n" : "");
  const auto beside = [](int row) {
    return "\t" +
           replaced(std::string(split(rows(solution, {"", "\t", "\t"}), '\n')[row]), "\n", "");
  };
  check_all_read_as(
      {"<table>" + html + "</table>", replaced(html, "><", ">\n  <"),
       "<game data=\"version: 1&#10;" + saved + "\" />", tight,
       rows(hard).substr(0, 89) + " [hard]", "3\n1\n" + rows(hard, {"-1", "\t", "", "\t\n"}),
       framed(hard) + "\nI016\nE19001\nE20003\n",
       "x = [\n" + rows(hard, {" ", ",", "", ",\n"}) + "]"},
      {hard});
  check_all_read_as({each_line(rows(easy, {"", "\t"}), no_text, beside),
                     easy + "\n" + solution + "\nNumber of Givens: 30\n"},
                    {easy});
  const std::string gappy = hard.substr(0, 36) + "........." + hard.substr(45);
  CHECK(outcome(each_line(rows(gappy, {"_", " "}), no_text,
                          [](int row) { return row % 3 == 2 ? "\n" : ""; })) == Strings{gappy});
}

TEST_CASE("HoDoKu's signs for a step are no part of the pencil marks") {
  const std::string marks =
      each_line(pencil_marks(hard), [](int) { return "| "; }, [](int) { return " |"; });
  const std::string signs =
      replaced(replaced(replaced(marks, " 1", " *1"), " 2", " #2"), " 3", " A-3");
  CHECK(outcome(signs) == outcome(marks));
}

TEST_CASE("escapes in a title are decoded, and a header is no title") {
  CHECK(only_entry(R"({"title":"Caf\u00e9 \ud83d\ude00","puzzle":")" + hard + "\"}").title ==
        "Caf\u00e9 \U0001F600");
  CHECK(only_entry("puzzle, solution\n" + easy + ", " + solution).title.empty());
}

TEST_CASE("a refusal says what was seen") {
  CHECK_THAT(only_entry((hard + hard).substr(0, 149)).error,
             ContainsSubstring("149 cells") && !ContainsSubstring("12x12"));
  CHECK_THAT(read_text(rows(hard).substr(0, 40) + "oh dear, a smudge\n").at(0).error,
             ContainsSubstring("oh dear"));
  CHECK_THAT(only_entry(rows(hard, {" ", "}{", "\\setrow {", "}\n"})).error,
             ContainsSubstring("not in a layout that is known"));
}

}  // namespace evodoku::test
