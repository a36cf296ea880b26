#include "formats/code.hpp"
#include "formats/collection.hpp"
#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

/// The puzzle in our own form, or the error.
std::string code_read(const std::string& text) {
  outcome(text);
  const Reading reading = only_entry(text);
  return reading.puzzle ? write_code(reading.sheet(), '.') : reading.error;
}

std::string solo_save(const std::string& parameters, const std::string& description,
                      const Strings& moves = {}, int position = 1) {
  const auto line = [](std::string key, const std::string& value) {
    key.resize(8, ' ');
    return key + ":" + std::to_string(value.size()) + ":" + value + "\n";
  };
  std::string text = line("SAVEFILE", "Simon Tatham's Portable Puzzle Collection") +
                     line("GAME", "Solo") + line("PARAMS", "3x3db") + line("CPARAMS", parameters) +
                     line("SEED", "123456789012345") + line("DESC", description) +
                     line("AUXINFO", std::string(81, '1')) +
                     line("STATEPOS", std::to_string(position));
  for (const std::string& move : moves)
    text += line(move[0] == 'S' ? "SOLVE" : move == description ? "RESTART" : "MOVE", move);
  return text;
}

PencilMarks marks_with(std::size_t cells, std::size_t cell, DigitSet digits) {
  PencilMarks marks(cells);
  marks[cell] = digits;
  return marks;
}

const std::string no_givens(16, '.');
const std::string caged_rows =
    "killer.10-11121314.10-21222324.10-31323334.10-41424344_" + no_givens;

}  // namespace

TEST_CASE("Solo's saved games are read with their rules, digits and marks") {
  CHECK(code_read(solo_save("2x2xdb", "1o")) == "diagonal_1" + std::string(15, '.'));
  CHECK(code_read(solo_save("3j", "1h,a_d__a_")) == "jigsaw.111221.132223.313233_1........");
  CHECK(code_read(replaced(solo_save("2x2k", "p,l____________,10c10c10c10c"), "\n", "\r\n")) ==
        caged_rows);

  const Strings moves = {"R1,0,2", "P0,1,3", "P0,1,4", "P0,1,2", "P0,1,2", "R3,3,1", "1o", "S1,2"};
  const auto at = [&](int position) { return only_entry(solo_save("2x2", "1o", moves, position)); };
  CHECK(to_line(at(6).entries) == ".2..............");
  CHECK(at(6).marks == marks_with(16, 4, only(3) | only(4)));
  CHECK(to_line(at(7).entries) == ".2.............1");
  for (const int position : {1, 8, 9}) CHECK(at(position).sheet() == sheet_of(*at(1).puzzle));

  const std::string save = solo_save("2x2", "1o");
  CHECK(outcome(save + save + hard).size() == 3);
  CHECK_THAT(code_read(replaced(save, "4:Solo", "4:Keen")), ContainsSubstring("Keen"));
  CHECK_THAT(code_read(save.substr(0, 90)), ContainsSubstring("lacks"));
  CHECK_THAT(code_read(solo_save("2x2", "1o", {"R4,0,1"}, 2)), ContainsSubstring("R4,0,1"));
}

TEST_CASE("Interactive Sudoku Solver's constraints are read, or refused by name") {
  for (const auto& [constraints, rules] : std::vector<std::pair<std::string, std::string>>{
           {".AntiKnight.DisjointSets.Diagonal~1", "diagonal.2-_disjoint-groups_anti-knight_"},
           {".AntiKing.Diagonal~-1.Diagonal~1", "diagonal_anti-king_"},
           {".Windoku", "extra-region.22233233_"},
           {".Cage~3~R1C2~R1C1.Cage~0~R4C3~R4C4.Sum~5~R2C1~R2C4", "killer.3-1112.4344.5-2124_"},
           {".AllDifferent~R1C1~R2C3", "extra-region.1123_"},
           {".Thermo~R2C2~R1C1.GreaterThan~R3C3~R3C4~R4C3", "thermometer.2211.3433.4333_"},
           {".Arrow~R1C1~R1C2~R1C3.PillArrow~2~R3C2~R3C1~R2C3~R3C3~R4C1~R4C4",
            "arrow.1-111213.2-313223334144_"},
           {".Whisper~2~R1C1~R1C2.Renban~R3C1~R3C2", "renban.3132_whispers.2-1112_"},
           {".Palindrome~R1C2~R2C3.Between~R4C1~R4C2~R4C3", "palindrome.1223_between.414243_"},
           {".AntiConsecutive.BlackDot~R1C1~R1C2", "non-consecutive_ratio.2-1211_"},
           {".StrictKropki.WhiteDot~R1C1~R1C2",
            "non-consecutive.1-1112_difference.1-1211_negative-ratio.2-1112_"},
           {".StrictXV.V~R1C1~R2C1", "xv.5-2111_negative-xv.5-10-1121_"},
           {".Sandwich~0~C2.Sandwich~5~R3", "sandwich.0-12223242.5-31323334_"},
           {".LittleKiller~6~R2C1.LittleKiller~3~R1C2.LittleKiller~4~R2C4.LittleKiller~5~R4C3",
            "little-killer.6-213243.3-1221.4-2413.5-4334_"},
           {".Quad~R2C2~1~4.SameValues~2~R1C1~R3C3", "clone.1133_quadruple.1-4-22233233_"},
           {".~R1C1_1_3~R2C2_2_4~R3C3_1_2_3_4", "odd.11_even.22_"},
           {".NoBoxes.Jigsaw~0001022132213331", "jigsaw.11121321.14243444.22233233.31414243_"},
           {".Jigsaw~0011011101111111", "extra-region.11122131_"}}) {
    CAPTURE(constraints);
    CHECK(code_read(".Shape~4x4" + constraints) == rules + no_givens);
  }
  for (const std::string name : {"Modular", "Sum", "Or", "Skyscraper"})
    CHECK_THAT(code_read("." + name + "~3~R1C1~R2C2"), ContainsSubstring("supported: \"" + name));
  CHECK_THAT(code_read(".Shape~6x8"), ContainsSubstring("Shape 6x8"));
  CHECK_THAT(code_read(".Shape~9x9~0-8"), ContainsSubstring("0-8"));
  CHECK_THAT(code_read(".~R1C1_1_2"), ContainsSubstring("a choice of digits"));
  CHECK_THAT(code_read(".~R1C1_1~R1C"), ContainsSubstring("damaged"));
  CHECK(only_entry(".Shape~16x16.~RgCa_12").puzzle.value().givens()[15 * 16 + 9] == 12);
}

TEST_CASE("its string may be in a link, over several lines, or under a grid") {
  const std::string cells = "1..............2";
  for (const std::string& text :
       Strings{"See https://example.org/solver/?q=.Shape%7E4x4.AntiKing.%7ER1C1_1%7ER4C4_2&a=b.",
               "# Dusk\n.Shape~4x4\n.AntiKing\n\n# Givens\n.~R1C1_1\n~R4C4_2\n",
               R"({"puzzle": ".Shape~4x4.AntiKing.Given~R1C1_1~R4C4_2"})",
               "1...\n....\n....\n...2\n\n.Shape~4x4.AntiKing"}) {
    CHECK(code_read(text) == "anti-king_" + cells);
  }
  CHECK(code_read("Dusk,.Shape~4x4.AntiKing.~R1C1_1~R4C4_2,hard") == "anti-king_" + cells);
  // Rules that stand beside a grid and were not given to it cast doubt on it.
  CHECK_FALSE(read_text(".AntiKing\n\n" + hard).at(1).puzzle.value().evidence().unread.empty());
  CHECK_FALSE(
      read_text(hard + "\n\n.Zipper~R1C1~R1C2").at(0).puzzle.value().evidence().unread.empty());
  const auto givens_of = [](const std::string& line) {
    std::string text = ".";
    for (int cell = 0; cell < 81; ++cell) {
      if (line[cell] != '.')
        text += {'~', 'R', symbol_of(cell / 9 + 1), 'C', symbol_of(cell % 9 + 1), '_', line[cell]};
    }
    return text + "\n";
  };
  CHECK(outcome(givens_of(easy) + givens_of(hard)) == Strings{easy, hard});
}

TEST_CASE("killers are read from JSudoku's and SumoCue's codes, and from a map of letters") {
  std::string numbers;
  for (int cell = 0; cell < 16; ++cell) numbers += std::to_string(2560 + cell / 4) + ":";
  const std::string sums = "a=10 b=10\nc: 10, A 10\n";
  for (const std::string& text :
       Strings{"2x2::k:" + numbers, "Try 2x2::k:" + numbers + ".",
               "2x2::k:" + numbers.substr(0, 22) + "\n" + numbers.substr(22),
               "aaaa\nbbbb\ncccc\nAAAA\n\nSums:\n" + sums,
               ".... aaaa\n.... bbbb\n.... cccc\n.... AAAA\n" + sums})
    CHECK(code_read(text) == caged_rows);
  CHECK(code_read("2x2:d:k:" + numbers) == "diagonal_" + caged_rows);
  CHECK(code_read("1...\n....\n....\n....\n\na a a a\nb b b b\nc c c c\nA A A A\n" + sums) ==
        replaced(caged_rows, "_.", "_1"));
  CHECK_THAT(code_read("2x2:w:k:" + numbers), ContainsSubstring("flag w"));
  CHECK_THAT(code_read("3x3::k:" + numbers), ContainsSubstring("16 cells where 81"));
  CHECK_THAT(code_read("aaaa\nbbbb\ncccc\nAAAz\n" + sums), ContainsSubstring("\"z\" has no sum"));

  const std::string cages = "aabbcc\nddeeff\ngghhii\njjkkll\nmmnnoo\nppqqrr\n";
  CHECK_THAT(code_read(cages), ContainsSubstring("killer's cages"));
  CHECK(code_read("3<AB" + std::string(7, '0') + "^^" + std::string(68, '0')) ==
        "killer.3-1112.10-1323.11-1424_" + std::string(81, '.'));

  std::string sumocue = "SumoCueV1=3J0+0J0=7J0";
  for (int cell = 3; cell < 81; ++cell)
    sumocue += "=0J" + std::to_string(cell / 27 * 3 + cell % 9 / 3);
  CHECK(code_read(sumocue) == "killer.3-1112_..7" + std::string(78, '.'));
}

TEST_CASE("a player's pencil marks are kept") {
  const PencilMarks marks = marks_with(81, 3, only(2) | only(8));
  Strings open_sudoku(3);
  std::string section = "[PencilMarks]\n";
  for (int cell = 0; cell < 81; ++cell) {
    const std::string value = easy[cell] == '.' ? "0|" : easy.substr(cell, 1) + "|";
    const std::string end = easy[cell] == '.' ? "|1|" : "|0|";
    open_sudoku[0].append(value).append(cell == 3 ? "2,8," : "-").append(end);
    open_sudoku[1].append(value).append(cell == 3 ? "130" : "0").append(end);
    open_sudoku[2].append(value).append(cell == 3 ? "2|128" : "0|0").append(end);
    section += std::string(cell == 3 ? "28" : "") + (cell % 9 == 8 ? "\n" : ",");
  }
  Strings texts = {"[Puzzle]\n" + rows(easy) + section,
                   R"({"givenDigits":")" + zeros(easy) +
                       R"(","userCellCandidates":"0-0-0-4","userBoxCandidates":"2-0-0-256"})"};
  for (const std::string& data : open_sudoku)
    texts.push_back("<game data=\"version: 1&#10;" + data + "\" />");
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(outcome(text) == Strings{easy});
    CHECK(only_entry(text).marks == marks);
    Collection collection;
    CHECK_FALSE((collection.feed(text) || collection.finish()));
    CHECK(collection.at(0).marks == marks);
  }

  const Candidates candidates(puzzle_from(easy));
  const DigitSet left = candidates.at(3);
  CHECK(only_entry(pencil_marks(easy)).marks.at(3) == left);
  CHECK(only_entry(easy + "\n" + pencil_marks(easy)).marks.empty());
  CHECK(only_entry(":0000:x:" + easy + ":" + symbol_of(lowest_digit(left)) + "14::").marks.at(3) ==
        (left & (left - 1)));
}

TEST_CASE("any one letter may be the blank, and a frame may be roomy") {
  for (const std::string& line : {easy, hard, std::string(9, '.') + easy.substr(9)}) {
    std::string roomy;
    std::string bands;
    for (std::size_t row = 0; row < 9; ++row) {
      roomy += row % 3 == 0 ? "+-------------+-------------+-------------+\n"
                            : "|             |             |             |\n";
      for (std::size_t column = 0; column < 9; ++column) {
        const char cell = line[9 * row + column];
        roomy += std::string(column % 3 == 0 ? "|  " : " ") + cell + "  ";
        bands += std::string(1, cell == '.' ? '_' : cell) + (column == 8 ? "\n" : ", ");
      }
      roomy += "|\n";
      if (row % 3 == 2) bands += "\n";
    }
    check_all_read_as({rows(line, {"e", " "}), rows(line, {"o"}), rows(line, {"B", ","}),
                       replaced(line, ".", "e"), roomy, bands},
                      {line});
  }
}

TEST_CASE("what is past a limit gets one message that names it") {
  const auto grid = [](int size, const std::string& open, const std::string& between,
                       const std::string& close, const std::string& blank = "0") {
    std::string text;
    for (int cell = 0; cell < size * size; ++cell) {
      text += cell % size == 0 ? open : between;
      text += cell % 3 == 0 && cell > size ? std::to_string(cell % size + 1) : blank;
      if (cell % size == size - 1) text += close;
    }
    return text;
  };
  for (const std::string& text :
       {grid(100, "", " ", "\n"), grid(121, "", ",", "\r\n", ""), grid(100, "", " ", " "),
        "10\n1\n" + grid(100, "", "\t", "\n"), "[" + grid(100, "[", ",", "],\n") + "]",
        "[" + grid(100, "", ",", ",") + "]"})
    CHECK_THAT(only_entry(text).error, ContainsSubstring("81x81") && ContainsSubstring("limit"));
  CHECK_THAT(only_entry(grid(37, "", " ", "\n")).error, ContainsSubstring("rows of 37"));

  const std::string head = R"({"givenDigits":")" + zeros(easy) + R"(","userNotes":)";
  const auto picture = [](std::size_t bytes) { return '"' + std::string(bytes, 'Q') + '"'; };
  CHECK(only_entry(head + picture(300'000) + "}").puzzle == puzzle_from(easy));
  std::string list = "[";
  while (list.size() < 600'000) list += "[1, 2, 3, 4],\n";
  for (const std::string& text :
       {head + picture(600'000) + "}", head + list + "0]}",
        "{\"picture\":" + picture(600'000) + "," + head.substr(1) + "0}"}) {
    const std::vector<Reading> readings = read_text((text + "\n").append(hard));
    REQUIRE(readings.size() == 2);
    CHECK_THAT(readings[0].error, ContainsSubstring("limit of 500 KB"));
    CHECK(readings[1].puzzle == puzzle_from(hard));
  }
}

}  // namespace evodoku::test
