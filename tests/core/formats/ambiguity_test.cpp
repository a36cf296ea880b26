#include "formats/samples.hpp"

// Texts that are damaged, or could be read in more than one way.

namespace evodoku::test {

TEST_CASE("a bad puzzle in a collection is an entry of its own") {
  const std::string grid = rows(easy);
  const std::vector<std::pair<std::string, std::string>> cases = {
      {easy.substr(1), "80 cells, but a 9x9 grid needs 81"},
      {easy.substr(1) + "," + solution, "80 cells"},
      {"$" + easy.substr(1), "\"$\" at position 1"},
      {padded("12z"), "\"z\" at position 3 does not belong in a 9x9"},
      {padded("11"), "1 is given twice in row 1"},
      {"lost in the post", "is not a puzzle"},
      {"5.37E+80,5.37843E+80", "scientific notation"},
      {grid.substr(10), "8 rows"},
      {replaced(rows(easy, {"", ","}), "9,,,3", "nine,,,3"), "field at r2c1"},
      {grid + "..1......", "10 rows"},
      {grid.substr(0, 12) + grid.substr(13), "row 2 has 8 cells"},
      {replaced(grid, "537.", "537o"), "\"o\" at r1c4"},
      {replaced(rows(easy, {"0", " "}), "5 3 7", "5 33 7"), "r1c2 is too large"},
      {replaced(rows(easy, {"", ","}), "9,,,3", "9,,3"), "row 2 has 8 cells"},
      {"[" + rows(easy, {"0", ",", "[", "],"}).substr(20) + "]", "8 rows"},
      {std::string(kLongestLine + 9, '1'), "longer than 128 KB"},
  };
  for (const auto& [bad, cause] : cases) {
    CAPTURE(cause);
    const Strings found = outcome(replaced("@\n" + bad + "\n@", "@", hard));
    REQUIRE(found.size() == 3);
    CHECK(found[0] + found[2] == hard + hard);
    CHECK_THAT(found[1], ContainsSubstring(cause));
  }
  CHECK(outcome(grid.substr(30) + "\n" + rows(hard)).back() == hard);
  CHECK_THAT(only_entry("puzzle,solution\nn/a," + solution).error, ContainsSubstring("no puzzle"));
}

TEST_CASE("rows of blanks are told from rules and margins") {
  const int row = GENERATE(0, 3, 4, 8);
  const std::string sparse = std::string(easy).replace(9 * row, 9, 9, '.');
  std::string ragged = rows(easy, {"", ","});
  while (ragged.find(",\n") != std::string::npos) ragged = replaced(ragged, ",\n", "\n");
  check_all_read_as({rows(sparse, {"-"}), rows(sparse, {"", ","}), rows(sparse, {"", "\t"}),
                     rows(sparse, {"_", " "}), replaced(framed(sparse), ".", " ")},
                    {sparse});
  CHECK(outcome(ragged) == Strings{easy});
  CHECK_THAT(only_entry(ragged).warnings.at(0), ContainsSubstring("Short rows"));
  const Reading parted = only_entry(rows(easy).insert(20, " \n"));
  CHECK(parted.puzzle == puzzle_from(easy));
  CHECK_THAT(parted.warnings.at(0), ContainsSubstring("empty line"));
  const Reading trimmed = only_entry(trim(rows(hard, {"", "\t"})));
  CHECK(trimmed.puzzle == puzzle_from(hard));
  CHECK(trimmed.warnings.size() == 2);
  // Dashes are no row where the blanks are dots.
  CHECK_FALSE(read_text(replaced(rows(sparse), ".........", "---------")).front().puzzle);
}

TEST_CASE("pencil marks give the placed digits, with a warning") {
  const Reading reading = only_entry(pencil_marks(hard));
  REQUIRE(reading.puzzle);
  CHECK(to_line(reading.puzzle->givens()) == hard);
  CHECK_THAT(reading.warnings.at(0), ContainsSubstring("pencil marks"));
}

TEST_CASE("large alphabets are told apart, or the choice is stated") {
  const int size = GENERATE(12, 16, 25);
  Rng rng(1);
  const Puzzle puzzle = random_puzzle(*default_shape(size), rng);
  const auto spelled = [&](std::string_view symbols) {
    std::string text;
    for (const Digit digit : puzzle.givens()) text += digit == kBlank ? '.' : symbols[digit - 1];
    return text;
  };
  const std::string from_zero = spelled("0123456789abcdefghijklmno");
  check_all_read_as(
      {from_zero, spelled("ABCDEFGHIJKLMNOPQRSTUVWXY"), to_line(puzzle.givens(), '0')},
      {to_line(puzzle.givens())});
  CHECK_THAT(only_entry(from_zero).warnings.at(0), ContainsSubstring("alphabet 0-"));

  const std::string sparse = "12" + std::string(size * size - 2, '.');
  CHECK_THAT(only_entry(sparse).warnings.at(0), ContainsSubstring("--alphabet 0-"));
  const Reading settled = only_entry(sparse, *parse_read_options("", "0-F"));
  CHECK(to_line(settled.puzzle->givens()).starts_with("23."));
  CHECK(settled.warnings.empty());
}

TEST_CASE("sixteen lines of 16 are one 16x16 unless they use only 1 to 4") {
  const std::string empty_rows = replaced(std::string(15, '@'), "@", "................\n");
  CHECK(outcome("1234............\n" + empty_rows).size() == 16);
  CHECK(outcome("1235............\n" + empty_rows).size() == 1);
  CHECK(outcome("1234............\n" + empty_rows, {.box = BoxShape{4, 4}}).size() == 1);
}

TEST_CASE("a box shape that would mend a clash is named") {
  const std::string line = "1.......1" + std::string(27, '.');
  CHECK_THAT(only_entry(line).error, ContainsSubstring("--box 3x2"));
  CHECK(only_entry(line, {.box = BoxShape{3, 2}}).puzzle);
}

TEST_CASE("a number that a spreadsheet rounded gets a warning") {
  const std::string whole = to_line(puzzle_from(kEasy).givens(), '0');
  CHECK(read_text(whole).at(0).warnings.empty());
  CHECK_THAT(read_text(whole.substr(0, 15) + std::string(66, '0')).at(0).warnings.at(0),
             ContainsSubstring("spreadsheet"));
}

TEST_CASE("a spreadsheet's error in a cell is named, and not taken for a comment") {
  const std::string error = GENERATE("#N/A", "#DIV/0!", "#NAME?");
  std::string table;
  for (int cell = 0; cell < 81; ++cell)
    table += (cell == 2 ? error : replaced(std::string(1, kEasy[cell]), ".", "")) +
             (cell % 9 < 8 ? ";" : "\n");
  CHECK_THAT(only_entry(table).error, ContainsSubstring("r1c3"));
}

}  // namespace evodoku::test
