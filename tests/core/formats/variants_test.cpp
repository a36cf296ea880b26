#include "evodoku.hpp"
#include "formats/lz_string.hpp"
#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

const std::string jigsaw_map =
    "111122233111222333112223333444455566444555666445556666777788899777888999778889999";
const std::string box_map =
    "000111222000111222000111222333444555333444555333444555666777888666777888666777888";

/// In a form, @ stands for the puzzle on one line, $ for its rows and % for its nested lists.
std::string filled(const std::string& form) {
  return replaced(replaced(replaced(form, "@", zeros(hard)), "$", rows(hard)), "%", nested(hard));
}

/// By entry: "plain", "warned", the rule that it is refused for, or any other error.
Strings verdicts(const std::string& form) {
  const std::string text = filled(form);
  outcome(text);
  Strings found;
  for (const Reading& reading : read_text(text)) {
    constexpr std::string_view kLead = "not supported: ";
    const std::size_t at = reading.error.find(kLead);
    const std::string rest =
        at == kNowhere ? reading.error : reading.error.substr(at + kLead.size());
    found.push_back(!reading.puzzle            ? rest.substr(0, rest.find(" ("))
                    : reading.warnings.empty() ? "plain"
                                               : "warned");
  }
  return found;
}

}  // namespace

TEST_CASE("a puzzle with more rules is refused by the rule's name") {
  const std::string wiki = "https://www.sudokuwiki.org/";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"diagonal_9x9\n$", "diagonal"},
      {"Sudoku X, no. 12\n\n$", "diagonal"},
      {"# Anti-Knight\n@", "anti-knight"},
      {"@ # Killer Sudoku of the week", "killer"},
      {"@ windoku", "Windoku"},
      {"$Both long diagonals must hold 1 to 9.", "diagonal"},
      {"$\nCells a knight's move apart differ.\n", "anti-knight"},
      {"@\nRules: non-consecutive", "non-consecutive"},
      {"@ " + jigsaw_map, "jigsaw"},
      {"@ " + replaced(std::string(9, '-'), "-", "112233441"), "killer or jigsaw"},
      {"@\n" + jigsaw_map, "jigsaw"},
      {jigsaw_map + "\n@", "jigsaw"},
      {"1.........1" + std::string(70, '.') + "," + jigsaw_map, "jigsaw"},
      {"puzzle,diagonal\n@,1", "diagonal"},
      {"id;variant;puzzle\n7;X;@", "diagonal"},
      {R"({"givens":"@","diagonals":true})", "diagonal"},
      {R"({"antiKing":true,"grid":%})", "anti-king"},
      {R"({"grid":%,"cages":[[3,"r1c1","r1c2"]]})", "killer"},
      {R"({"options":{"hasDiagonal":1},"puzzle":"@"})", "diagonal"},
      {R"({"puzzle":"@","meta":{"level":3},"thermometers":[{"cells":[1,2]}]})", "thermometer"},
      {R"({"puzzle":"@","constraints":[{"type":"renban","cells":[1,2]}]})", "renban"},
      {R"({"puzzle":"@","rules":{"diagonal":false,"antiknight":true}})", "anti-knight"},
      {R"({"puzzle":"@","variant":"miracle"})", "an unknown one"},
      {R"({"puzzle":"@","regions":")" + jigsaw_map + "\"}", "jigsaw"},
      {R"({"puzzle":"@","even":[[0,1]]})", "odd and even"},
      {"killer_sudoku = %", "killer"},
      {R"(<game type="jigsaw" data="@"/>)", "jigsaw"},
      {"https://example.org/killer/play?cells=@", "killer"},
      {"https://example.org/play?cells=@&diagonal=1", "diagonal"},
      {wiki + "SudokuX.aspx?bd=@", "diagonal"},
      {wiki + "Windoku.aspx?bd=@", "Windoku"},
      {wiki + "KillerSudoku.aspx?bd=" + std::string(81, '1') + ",4500", "killer"},
      {wiki + "sudoku.htm?shape=3&bd=@", "jigsaw"},
      {wiki + "sudoku.htm?bd=X9B@@", "diagonal"},
      {wiki + "Other.aspx?bd=@", "whatever that page of SudokuWiki adds"},
      {"J9B@@@", "jigsaw"},
      {"3x3k:zzzc,a_b_c,12a7", "killer"},
      {"https://example.org/solo.html#3x3x:c1a5a8b5_8a4", "diagonal"},
      {"https://f-puzzles.com/"
       "?load="
       "N4IgzglgXgpiBcBOANCALhNAbO8QBEBXMAaxFQHMAnCAEwQG0HgBfAXTdVogEMKB7AHY8sAagQAzEWBioeVKvwDujTi"
       "BIQsOKgGM+uZiB0wtYRiABKARgDCV8pdsAmEGoBuIwrhABmEOxYgA",
       "killer"},
      {"https://sudokupad.app/"
       "fpuzzlesN4IgzglgXgpiBcBOANCALhNAbO8QBEBXMAaxFQHMAnCAEwQG0HgBfAXTdVogEMKB7AHY8sAagQAzEWBioeV"
       "KvwDujTiBIQsOKgGM+uZiB0wtYRiABKARgDCV8pdsAmEGoBuIwrhABmEOxYgA",
       "killer"},
  };
  for (const auto& [form, rule] : cases) {
    CAPTURE(form);
    CHECK(verdicts(form) == Strings{rule});
  }
  CHECK_THAT(solve("#p=" + hard + "&rules=killer").error,
             ContainsSubstring("not supported: killer"));
  CHECK(solve("#p=" + hard + "&title=Killer").solved());
}

TEST_CASE("what only looks like a rule leaves a puzzle plain") {
  for (
      const std::string& form : Strings{
          "Each row, column and 3x3 region must contain 1 to 9.\n$",
          "Symmetry: diagonal\n$",
          "@ # needs a Sudoku X-Wing, no diagonals",
          "@ " + box_map,
          "puzzle,diagonal,symmetry\n@,0,diagonal",
          R"({"puzzle":"@","diagonal":false,"cages":[],"variant":"Classic","type":"hard","minimum":17})",
          R"({"puzzle":"@","rules":{"diagonal":false},"symmetry":"diagonal","color":"red"})",
          R"({"puzzle":"@","constraints":["rows","columns","boxes"],"regions":")" + box_map + "\"}",
          "https://example.org/play?cells=@&diagonal=0",
          "..CAGE..1" + std::string(247, '.'),
          "..CAGE..1.......\n" + replaced(std::string(15, '-'), "-", "................\n"),
      }) {
    CAPTURE(form);
    CHECK(verdicts(form) == Strings{"plain"});
  }
}

TEST_CASE("a doubtful word brings a warning") {
  CHECK(verdicts("This one is a real killer to finish\n$") == Strings{"warned"});
  CHECK(verdicts("$\nTry our Killer Sudoku too!") == Strings{"warned"});
}

TEST_CASE("a rule reaches the puzzles that it belongs to") {
  CHECK(verdicts("# Diagonal Sudoku\n@\n@") == Strings{"diagonal", "diagonal"});
  CHECK(verdicts("@\n@ # jigsaw\n@") == Strings{"plain", "jigsaw", "plain"});
  CHECK(verdicts("Easy\n$\nWindoku\n$\nHard\n$") == Strings{"plain", "Windoku", "warned"});
  CHECK(verdicts("$Diagonal rule\n\n$") == Strings{"diagonal", "plain"});
  CHECK(verdicts(R"([{"p":"@"},{"p":"@","killer":true},{"p":"@"}])") ==
        Strings{"plain", "killer", "plain"});
  CHECK(verdicts(R"({"variant":"x","all":[{"p":"@"},{"p":"@"}]})") ==
        Strings{"diagonal", "diagonal"});
}

TEST_CASE("a rule that comes after its puzzle was answered is an error of its own") {
  Reader reader;
  reader.feed(hard + "\n");
  CHECK_FALSE(reader.take());
  reader.hurry();
  CHECK(reader.take().value().puzzle);
  reader.feed("Diagonal\n");
  reader.finish();
  CHECK_THAT(reader.take().value().error, ContainsSubstring("diagonal"));
}

}  // namespace evodoku::test
