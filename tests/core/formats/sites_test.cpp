#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

std::string short_code(const Grid& givens) {
  std::string code;
  for (std::size_t cell = 0; cell < givens.size();) {
    int index = givens[cell++];
    for (; cell < givens.size() && givens[cell] == kBlank && index < 50; ++cell) index += 10;
    code += "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"[index];
  }
  return code;
}

/// Every blank has been solved by the player, so only the bit for a given tells it apart.
std::string packed(const Grid& givens, const Grid& solution) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
  std::string code;
  for (std::size_t cell = 0; cell < givens.size(); ++cell) {
    const DigitSet bits = only(solution[cell]) << 1 | (givens[cell] == kBlank ? 0 : 1);
    code += {kDigits[bits / 32], kDigits[bits % 32]};
  }
  return code;
}

}  // namespace

TEST_CASE("other sites' links are read, alone or in a sentence") {
  const Grid givens = digits(kHard);
  const std::string plain = to_line(givens, '0');
  for (const std::string& link :
       Strings{"https://www.sudokuwiki.org/sudoku.htm?bd=" + plain,
               "sudokuwiki.org/Sudoku.htm?bd=" + std::string(kHard),
               "https://www.sudokuwiki.org/sudoku.htm?bd=" + packed(givens, digits(kHardSolution)),
               "https://sudokuexchange.com/play/?d=3&s=" + plain,
               "https://sudokuexchange.com/play/?s=" + short_code(givens) + "&d=3",
               "https://sudokupad.app/scf" + short_code(givens) + "*tDusk%20*aSomeone",
               "https://sudoku.coach/de/solver/" + plain}) {
    for (const std::string& text :
         {link, "Stuck at " + link + ". Any hint?", "[this](" + link + "), 2nd try"}) {
      CAPTURE(text);
      CHECK(outcome(text) == Strings{std::string(kHard)});
    }
  }
}

TEST_CASE("a link that cannot be read names the site and the cause") {
  const std::string code = short_code(digits(kHard));
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"https://f-puzzles.com/?load=N4Ig" + std::string(40, 'A'), "damaged or cut short"},
      {"https://f-puzzles.com/?id=y4abcdef", "f-puzzles link does not contain the puzzle"},
      {"https://sudokupad.app/sclN4Ig", "damaged or cut short"},
      {"https://sudoku.coach/en/solver/SCv7_32_abc", "damaged or cut short"},
      {"SCv6_32_abcdefgh", "only \"SCv7_32_\" can be read"},
      {"https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a", "162 are needed"},
      {"https://www.sudokuwiki.org/Other.aspx?bd=" + hard, "Other.aspx"},
      {"https://www.sudokuwiki.org/Jigsaw.aspx?shape=3&bd=" + hard, "only names a layout"},
      {"https://example.org/penpa-edit/#m=solve&p=abcd", "Penpa"},
      {"https://example.org/solo.html#3x3%23123456", "random seed"},
      {"https://sudokupad.app/abc123", "does not contain the puzzle"},
      {"https://sudokuexchange.com/play/?s=" + code + "1", "82 cells"},
      {"https://sudoku.coach/en/solver/" + std::string(80, '0'), "80 cells"},
  };
  for (const auto& [link, cause] : cases)
    CHECK_THAT(only_entry(link).error, ContainsSubstring(cause));
}

TEST_CASE("SudokuPad's flags count wherever they stand, whatever a title holds") {
  const std::string link = "https://sudokupad.app/scf" + short_code(digits(kHard));
  const std::string empty = "https://sudokupad.app/scf" + short_code(Grid(81));
  for (const std::string title :
       {"", "*tHi!", "*tA,b:(c)", "*tWhy%3F%20%26", "*tNo#1", "*tHi there*aMe"}) {
    CHECK(only_entry(empty + title + "*x").puzzle.value().rules() == both_diagonals());
    CHECK_THAT(only_entry(link + title + "*q1").error,
               ContainsSubstring("not supported: \"SudokuPad's *q"));
    CHECK(outcome(link + title + " is *really* hard") == Strings{hard});
  }
}

}  // namespace evodoku::test
