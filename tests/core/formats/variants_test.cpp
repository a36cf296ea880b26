#include "evodoku.hpp"
#include "formats/collection.hpp"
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

/// By entry: "plain", "doubted", "read" and its rules, the rule that it is refused for, or any
/// other error.
Strings verdicts(const std::string& form) {
  const std::string text = filled(form);
  outcome(text);
  Strings found;
  for (const Reading& reading : read_text(text)) {
    std::string verdict = reading.error;
    for (const std::string_view lead : {"not supported: ", "from this form: "}) {
      if (const std::size_t at = verdict.find(lead); at != kNowhere)
        verdict = verdict.substr(at + lead.size(), verdict.find(" (") - at - lead.size());
    }
    if (reading.puzzle) {
      const Strings names = rule_names(reading.puzzle->rules());
      verdict = !reading.puzzle->evidence().unread.empty() ? "doubted"
                : names.empty()                            ? "plain"
                                                           : "read " + list_in_words(names);
    }
    found.push_back(verdict);
  }
  return found;
}

}  // namespace

TEST_CASE("a puzzle with more rules is refused by the rule's name") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"diagonal_9x9\n$", "diagonal"},
      {"Sudoku X, no. 12\n\n$", "diagonal"},
      {"# Anti-Knight\n@", "anti-knight"},
      {"@ # Killer Sudoku of the week", "killer"},
      {"@ windoku", "Windoku"},
      {"$Both long diagonals must hold 1 to 9.", "diagonal"},
      {"$\nCells a knight's move apart differ.\n", "anti-knight"},
      {"@\nRules: non-consecutive", "non-consecutive"},
      {"@ " + replaced(std::string(9, '-'), "-", "112233441"), "killer or jigsaw"},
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
      {R"({"puzzle":"@","even":[[0,1]]})", "odd and even"},
      {"killer_sudoku = %", "killer"},
      {R"(<game type="jigsaw" data="@"/>)", "jigsaw"},
      {"https://example.org/killer/play?cells=@", "killer"},
      {"https://example.org/play?cells=@&diagonal=1", "diagonal"},
      {R"({"puzzle":"@","rules":["odd"]})", "odd"},
  };
  for (const auto& [form, rule] : cases) {
    CAPTURE(form);
    CHECK(verdicts(form) == Strings{rule});
  }
  CHECK_THAT(solve("#p=" + hard + "&rules=killer").error, ContainsSubstring("killer"));
  CHECK(solve("#p=" + hard + "&title=Killer").solved());
}

TEST_CASE("a refusal says what can be done about the rule") {
  CHECK_THAT(only_entry(filled("Sudoku X\n$")).error,
             ContainsSubstring("editor under Rules") && !ContainsSubstring("not supported"));
  CHECK_THAT(only_entry(filled("Thermo Sudoku\n$")).error, ContainsSubstring("link of f-puzzles"));
  CHECK_THAT(only_entry(filled("KenKen\n$")).error, ContainsSubstring("not supported"));
}

TEST_CASE("a map of regions beside the givens makes a jigsaw") {
  // The two ones share a box, but no region.
  const std::string givens =
      "..1......"
      "........."
      "1........" +
      std::string(54, '.');
  const std::string map = "001111222000111222000011222" + box_map.substr(27);
  const Rules regions = jigsaw_of(std::vector<int>(map.begin(), map.end()));
  const Strings texts = {givens + " " + map, givens + "\n" + map, map + "\n" + givens,
                         "Jigsaw Sudoku\n" + givens + "\n" + map,
                         R"({"puzzle":")" + givens + R"(","regions":")" + map + "\"}"};
  for (const std::string& text : texts) {
    const Reading reading = only_entry(text);
    CAPTURE(text, reading.error);
    CHECK(reading.puzzle.value().rules() == regions);
    CHECK(reading.puzzle.value().givens() == digits(givens));
  }
  const std::string sparse = "1" + std::string(80, '.');
  const auto two = read_text(jigsaw_map + "\n" + sparse + "\n" + map + "\n" + sparse);
  CHECK(two.at(0).puzzle.value().rules() != regions);
  CHECK(two.at(1).puzzle.value().rules() == regions);
  CHECK(verdicts("Jigsaw Killer Sudoku\n" + sparse + " " + map) == Strings{"killer"});
}

TEST_CASE("our own code stands wherever a one-line puzzle may") {
  const std::string code = "diagonal_killer.3-1112_" + std::string(80, '0') + "9";
  const Strings texts = {code,
                         "Try " + code + ".",
                         code + " # Killer X",
                         "Killer Sudoku\n" + code,
                         "name,puzzle,solution\nOne," + code + "," + solution,
                         R"({"puzzle":")" + code +
                             R"(","rules":["diagonal","killer"],"solution":")" + solution + "\"}"};
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(verdicts(text) == Strings{"read diagonal and killer"});
  }
  CHECK(only_entry(code + " # Killer X").title == "Killer X");
  CHECK(verdicts(code + " # Anti-knight") == Strings{"doubted"});
  CHECK(only_entry("anti-king_" + std::string(36, '.') + " # box 3x2").puzzle.value().shape() ==
        BoxShape{3, 2});
  CHECK_THAT(only_entry(code.substr(0, 100)).error, ContainsSubstring("77 cells"));
  CHECK(only_entry("diagonal_1" + std::string(79, '.') + "1").clashing.value().rules ==
        both_diagonals());

  Collection collection;
  CHECK_FALSE(collection.feed(code));
  CHECK_FALSE(collection.finish());
  CHECK(collection.at(0) == only_entry(code));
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

TEST_CASE("a doubtful word is kept as evidence") {
  CHECK(verdicts("This one is a real killer to finish\n$") == Strings{"doubted"});
  CHECK(verdicts("$\nTry our Killer Sudoku too!") == Strings{"doubted"});
}

TEST_CASE("a rule reaches the puzzles that it belongs to") {
  CHECK(verdicts("# Diagonal Sudoku\n@\n@") == Strings{"diagonal", "diagonal"});
  CHECK(verdicts("@\n@ # jigsaw\n@") == Strings{"plain", "jigsaw", "plain"});
  CHECK(verdicts("Easy\n$\nWindoku\n$\nHard\n$") == Strings{"plain", "Windoku", "doubted"});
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
