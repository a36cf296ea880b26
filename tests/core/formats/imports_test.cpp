#include "formats/code.hpp"
#include "formats/f_puzzles.hpp"
#include "formats/line.hpp"
#include "formats/lz_string.hpp"
#include "formats/samples.hpp"

namespace evodoku::test {
namespace {

/// The rules in our own form, or the error.
std::string rules_read(const std::string& text) {
  outcome(text);
  const Reading reading = only_entry(text);
  return reading.puzzle ? write_rules(reading.puzzle->rules(), reading.puzzle->size())
                        : reading.error;
}

std::string warnings_of(const std::string& text) {
  const Reading reading = only_entry(text);
  std::string all = reading.puzzle ? reading.puzzle->evidence().unread : reading.error;
  for (const std::string& warning : reading.warnings) all += warning;
  return all;
}

/// An empty 4x4, but for its first row. Single quotes stand for double ones.
std::string f_json(const std::string& members, const std::string& row = "{},{},{},{}") {
  const std::string rest = ",[{},{},{},{}]";
  return replaced("{'size':4,'grid':[[" + row + "]" + rest + rest + rest + "]" +
                      (members.empty() ? "" : ",") + members + "}",
                  "'", "\"");
}

std::string coach_json(const std::string& layers) {
  return replaced("{'gridSize':4,'givenConstraints':[" + layers + "]}", "'", "\"");
}

std::string pad_link(const std::string& members) {
  return "https://sudokupad.app/scl" +
         pack_lz_string(
             "{ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'2'}]],re:[[[0,0],[0,1],[1,0],[1,1]],"
             "[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]" +
             members + "}");
}

/// Version B, from the number of each cell.
template <typename Number>
std::string version_b(std::string code, int width, Number number_of) {
  for (int cell = 0; cell < 81; ++cell) {
    std::string field;
    for (int i = 0, number = number_of(cell); i < width; ++i, number /= 36)
      field.insert(0, 1, "0123456789abcdefghijklmnopqrstuvwxyz"[number % 36]);
    code += field;
  }
  return code;
}

using Cases = std::vector<std::pair<std::string, std::string>>;

const Cases f_cases = {
    {"'diagonal+':true,'diagonal-':true,'antiking':false,'xv':[]", "diagonal_"},
    {"'diagonal+':true", "diagonal.2-_"},
    {"'antiknight':true,'disjointgroups':true", "disjoint-groups_anti-knight_"},
    {"'extraregion':[{'cells':['R2C2','R3C3']}]", "extra-region.2233_"},
    {"'killercage':[{'cells':['R1C2','R1C1'],'value':'3'},{'cells':['R4C4','R4C3']}]",
     "killer.3-1112.4344_"},
    {"'littlekillersum':[{'cell':'R5C1','direction':'UR','value':'6'},{'cell':'R0C2','direction':'"
     "DL','value':'1'}]",
     "little-killer.6-423324.1-11_"},
    {"'sandwichsum':[{'cell':'R0C2','value':'0'},{'cell':'R3C0','value':'5'},{'cell':'R0C1'}]",
     "sandwich.0-12223242.5-31323334_"},
    {"'arrow':[{'cells':['R1C1'],'lines':[['R1C1','R1C2','R1C3'],['R1C1','R2C1','R3C2']]}]",
     "arrow.1-111213.1-112132_"},
    {"'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C2','R2C3','R3C3','R3C2','R4C1']]}]",
     "arrow.2-111223333241_"},
    {"'thermometer':[{'lines':[['R2C2','R1C1'],['R2C2','R2C3']]}]", "thermometer.2211.2223_"},
    {"'nonconsecutive':true,'negative':['ratio'],'ratio':[{'cells':['R1C1','R1C2'],'value':'3'}],'"
     "difference':[{'cells':['R2C1','R2C2']}]",
     "non-consecutive.1-11122122_difference.1-2122_ratio.3-1112_negative-ratio.3-11122122_"},
    {"'negative':['ratio'],'successMessage':'Hooray'", "negative-ratio.2-_"},
    {"'negative':['xv'],'xv':[{'cells':['R1C1','R1C2'],'value':'v'},{'cells':['R2C1','R2C2']}]",
     "xv.5-1112_negative-xv.5-10-1112_"},
    {"'odd':[{'cell':'R2C2'},{'cell':'R1C1'}],'maximum':[{'cell':'R3C3'}]", "odd.1122_maximum.33_"},
    {"'whispers':[{'lines':[['R1C1','R1C2']]}],'renban':[{'lines':[['R3C1','R3C2']]}],'line':[{'"
     "fromConstraint':'Renban'}]",
     "renban.3132_whispers.2-1112_"},
    {"'palindrome':[{'lines':[['R1C2','R2C3']]}],'betweenline':[{'lines':[['R4C1','R4C2','R4C3']]}"
     "]",
     "palindrome.1223_between.414243_"},
    {"'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}],'quadruple':[{'cells':['R1C1','R1C2','"
     "R2C1','R2C2'],'values':[1,4]}]",
     "clone.1133_quadruple.1-4-11122122_"},
};

}  // namespace

TEST_CASE("lz-string packs and unpacks, and fails at damage or at its limit") {
  for (const auto& [packed, text] :
       Cases{{"IYI1qA==", "ababab"},
             {"N4IgzglgXgpiBcBOAvkA", "{\"size\":9}"},
             {"IY0AgS8FLlF4NwAPaA==", "aaaaaa \u00e9\u4e94\U0001F600"}}) {
    CHECK(*unpack_lz_string(packed + " and more", 100) == text);
    CHECK(pack_lz_string(text) == packed);
  }
  CHECK_THAT(unpack_lz_string("IYI1qA==", 2).error().message, ContainsSubstring("limit"));
  CHECK_FALSE(unpack_lz_string("IY!!", 100));
}

TEST_CASE("f-puzzles' rules are read, and written so that they read back") {
  for (const auto& [members, rules] : f_cases) {
    CAPTURE(members);
    CHECK(rules_read(f_json(members)) == rules);
    CHECK(warnings_of(f_json(members)).empty());
    const Puzzle puzzle = only_entry(f_json(members)).puzzle.value();
    for (const auto write : {f_puzzles_link, sudokupad_link}) {
      const Reading again = only_entry("See " + *write(puzzle, "A \"caf\u00e9\"") + ".");
      CHECK(again.puzzle == puzzle);
      CHECK(again.title == "A \"caf\u00e9\"");
      CHECK(again.warnings.empty());
    }
  }
}

TEST_CASE("a link for f-puzzles keeps regions, and is refused where it would change a rule") {
  const Puzzle tall = *parse_line("1" + std::string(35, '.'), BoxShape{3, 2});
  const Puzzle jigsaw = *parse_line("jigsaw.111221.132223.313233_1........");
  for (const Puzzle& puzzle : {tall, jigsaw})
    CHECK(only_entry(*f_puzzles_link(puzzle, "")).puzzle == puzzle);
  for (const std::string rules :
       {"xv.7-1112_", "non-consecutive.2-_", "non-consecutive_ratio.2-1112_"}) {
    CHECK_THAT(f_puzzles_link(*parse_line(rules + std::string(81, '.')), "").error().message,
               ContainsSubstring("cannot express the"));
  }
}

TEST_CASE("f-puzzles' JSON is read as a file and in every wrapping") {
  const std::string json = f_json("'title':'Dusk'", "{'value':1,'given':true},{'value':2},{},{}");
  const std::string packed = pack_lz_string(json);
  for (const std::string& text :
       Strings{json, replaced(json, ":4,", ":4.0,"), "\uFEFF" + replaced(json, ",", ",\r\n  "),
               packed, "fpuzzles" + packed, "f-puzzles.com/?load=" + replaced(packed, "+", " "),
               "https://example.org/?id=fpuz" + packed,
               R"({"link":"https://sudokupad.app/fpuzzles)" + packed + "?setting-nogrid=1\"}"}) {
    CAPTURE(text);
    CHECK(outcome(text) == Strings{"1..............."});
    CHECK(only_entry(text).title == "Dusk");
    CHECK(to_line(only_entry(text).entries) == ".2..............");
  }
  CHECK(outcome(json + "\n" + json + "\n" + hard).size() == 3);
}

TEST_CASE("what a payload has beyond the rules that are read is refused or kept as evidence") {
  for (const auto& [text, cause] : Cases{
           {f_json("'xsum':[{'cell':'R0C1'}]"), "not supported: \"xsum\""},
           {f_json("'killercage':[{'cells':['R1C1'],'unique':false}]"), "killercage with unique"},
           {f_json("'negative':['parity']"), "not supported: \"negative parity\""},
           {f_json("", "{'givenPencilMarks':[1,2]},{},{},{}"), "givenPencilMarks"},
           {f_json("", "{'region':null},{},{},{}"), "cells in no region"},
           {f_json("", "{'region':1},{},{},{}"), "each needs 4"},
           {f_json("'odd':[{'cell':'R5C1'}]"), "outside the grid"},
           {coach_json("{'type':'fog'}"), "not supported: \"fog\""},
           {pad_link(",foglight:[[0,0]]"), "not supported: \"foglight\""},
           {"fpuz" + pack_lz_string(f_json("'title':'" + std::string(kLargestPayload, 'a') + "'")),
            "limit"},
           {"fpuz" +
                pack_lz_string(f_json("'deep':" + std::string(99, '[') + std::string(99, ']'))),
            "not a puzzle"}})
    CHECK_THAT(only_entry(text).error, ContainsSubstring(cause));

  for (const auto& [text, cause] : Cases{
           {f_json("'circle':[{'cells':['R1C1']}]"), "drawn circles"},
           {f_json("'line':[{'fromConstraint':'Renban'}]"), "drawn lines"},
           {f_json("'killercage':[{'cells':['R1C1'],'value':'<3'}]"), "\"<3\""},
           {f_json("'ruleset':'Normal rules apply. Primes never touch.'"),
            "\"Primes never touch.\""},
           {f_json("'ruleset':'All dots are given.','ratio':[{'cells':['R1C1','R1C2']}]"),
            "All dots"},
           {f_json("'diagonal-':true,'solution':'1234341221434321'"), "solution"},
           {coach_json("{'type':'cosmeticLine','segments':[{}]}"), "drawings"},
           {pad_link(",l:[{wp:[[0.5,0.5],[1.5,0.5]],c:#0}]"), "drawn lines"},
           {f_json("'ruleset':'Place the digits 0 to 3.'"), "0 to 3"},
           {f_json("'ruleset':'Normal rules do not apply.'"), "not apply"},
           {f_json("'ruleset':'Made on a train. Digits never touch.'"),
            "\"Digits never touch. Made"},
           {f_json("'title':'Anti-knight'"), "anti-knight"},
           {"Rules: primes never touch\n" + hard, "\"primes never touch\""},
           {R"({"rules":"Primes never touch","puzzle":")" + hard + "\"}", "\"Primes never touch\""},
           {"Killer Sudoku\n" + f_json(""), "killer"}}) {
    CHECK(only_entry(text).warnings.empty());
    CHECK_THAT(warnings_of(text), ContainsSubstring(cause));
  }
  CHECK(warnings_of(
            f_json("'ruleset':'Normal 4x4 Sudoku rules apply.','solution':'1234341221434321'"))
            .empty());
}

TEST_CASE("a number in the setter's text is used, or else the puzzle is refused with it") {
  const std::string line = "'whispers':[{'lines':[['R1C1','R1C2']]}]";
  const std::string white = "'difference':[{'cells':['R1C1','R1C2']}]";
  const std::string black = "'negative':['ratio'],'ratio':[{'cells':['R1C1','R1C2']}]";
  const auto with = [](const std::string& clues, const std::string& text) {
    return f_json(clues + ",'ruleset':'Normal rules apply. " + text + "'");
  };
  for (const auto& [text, rules] : Cases{
           {with(line, "Two cells on a green line differ by at least 3."), "whispers.3-1112_"},
           {with(line, "Neighbours on a line are three or more apart."), "whispers.3-1112_"},
           {with(line, "Digits on a line differ by more than 1."), "whispers.2-1112_"},
           {with(white, "A dot shows a difference of 2."), "difference.2-1112_"},
           {with(white, "A dot joins consecutive digits, such as 3 and 4."), "difference.1-1112_"},
           {with(black, "Digits by a dot have a 3:1 ratio."),
            "ratio.3-1112_negative-ratio.3-1112_"},
           {with(black, "Black dots are 1:2 ratio."), "ratio.2-1112_negative-ratio.2-1112_"}}) {
    CAPTURE(text);
    CHECK(rules_read(text) == rules);
  }
  for (const auto& [clues, text] :
       Cases{{line + ",'circle':[{}]", "Digits on a line differ by at least 3."},
             {line, "Digits on a line differ by at most 1."},
             {black, "Dots are a 2:3 ratio."},
             {"'xv':[{'cells':['R1C1','R1C2'],'value':'V'}]", "Digits by a V sum to 6."},
             {"'sandwichsum':[{'cell':'R0C1','value':'0'}]",
              "Clues outside are sums between 2 and 3."}})
    CHECK_THAT(only_entry(with(clues, text)).error, ContainsSubstring(text));
}

TEST_CASE("f-puzzles' marks are the player's, or else the setter's limit on a cell") {
  const Reading reading =
      only_entry(f_json("",
                        "{'centerPencilMarks':[1,2],'cornerPencilMarks':[4]},{'givenPencilMarks':["
                        "2,4]},{'givenPencilMarks':[3]},{'givenPencilMarks':null}"));
  CHECK(write_code(reading.sheet()) == "even.12_0030000000000000");
  CHECK(reading.marks.at(0) == 0b1011);
}

TEST_CASE("a payload of which two slashes became one is mended") {
  int mended = 0;
  for (int i = 0; i < 200 && mended < 3; ++i) {
    const std::string title = std::to_string(i) + "\u07FF\uFFFD";
    std::string packed = pack_lz_string(f_json("'title':'" + title + "'"));
    if (!contains(packed, "//")) continue;
    CHECK(only_entry("fpuz" + packed.erase(packed.find("//"), 1)).title == title);
    ++mended;
  }
  CHECK(mended == 3);
}

TEST_CASE("SudokuPad's flags count with or without a star, and each letter is one") {
  const std::string link = "https://sudokupad.app/scfp" + std::string(12, 'o') + "K";
  const std::string windoku = write_rules(windows(), 9);
  for (const auto& [flags, rules] : Cases{{"", ""},
                                          {"x", "diagonal_"},
                                          {"*w", windoku},
                                          {"*xw", "diagonal_" + windoku},
                                          {"wx", "diagonal_" + windoku},
                                          {"*xtwax", "diagonal_"},
                                          {"*tA**w*x", "diagonal_"}}) {
    CAPTURE(flags);
    CHECK(rules_read(link + flags) == rules);
  }
  CHECK(only_entry(link + "*xtA**w and more").title == "A*w");
  CHECK_THAT(rules_read(link + "*xk"), ContainsSubstring("*k"));
  CHECK(rules_read(pad_link(",global:['disjoint']")) == "disjoint-groups_");
}

TEST_CASE("SudokuPad's shorthand gives givens, cages and rules for the whole grid") {
  const std::string link =
      pad_link(",global:['antiking'],ca:[{ce:[[0,1],[0,2]],v:5,unique:t},{v:'title: Ann\\'s'}]");
  CHECK(outcome(link) == Strings{"1..............2"});
  CHECK(rules_read(link) == "anti-king_killer.5-1213_");
  CHECK(only_entry(link).title == "Ann's");
  CHECK(warnings_of(link).empty());
}

TEST_CASE("sudoku.coach's rules are read") {
  for (const auto& [layers, rules] : Cases{
           {"{'type':'diagonalPositive'},{'type':'diagonalNegative'},{'type':'antiKing'}",
            "diagonal_anti-king_"},
           {"{'type':'cage','segments':[{'cells':[0,4],'parameters':{'sum':3}}]}",
            "killer.3-1121_"},
           {"{'type':'pillArrow','segments':[{'cells':[1,0,4,9,14,11]}]}", "arrow.2-111221324334_"},
           {"{'type':'greaterLess','segments':[{'cells':[1,0]}]}", "thermometer.1211_"},
           {"{'type':'difference','settings':{'negativeConstraint':true},'segments':[{'cells':[0,1]"
            "}]},{'type':'ratio','segments':[{'cells':[2,3]}]}",
            "non-consecutive.1-1112_difference.1-1112_ratio.2-1314_"},
           {"{'type':'nonconsecutive'},{'type':'difference','segments':[{'cells':[0,1]}]},{'type':'"
            "ratio','segments':[{'cells':[2,3]}]}",
            "non-consecutive.1-1112_difference.1-1112_ratio.2-1314_"},
           {"{'type':'ratio','settings':{'negativeConstraint':true}},{'type':'ratio','segments':[{'"
            "cells':[2,3]}]},{'type':'entropicLine','segments':[]}",
            "ratio.2-1314_negative-ratio.2-1314_"},
           {"{'type':'sandwich','segments':[{'parameters':{'side':'right','index':1,'value':0}}]}",
            "sandwich.0-24232221_"},
           {"{'type':'littleKiller','segments':[{'cells':[[0,-1]],'parameters':{'positive':false,'"
            "value':6}},{'cells':[[-1,2]],'parameters':{'positive':true,'value':5}}]}",
            "little-killer.6-122334.5-2112_"},
           {"{'type':'quadruple','segments':[{'cells':[5],'parameters':{'digits':'14'}}]}",
            "quadruple.1-4-22233233_"},
           {"{'type':'renban','segments':[{'cells':[1,0]},{'cells':[2,1]}]}", "renban.111213_"},
           {"{'type':'renban','segments':[{'cells':[0,1,2]},{'cells':[1,5]}]}",
            "renban.1112221213_"}}) {
    CAPTURE(layers);
    CHECK(rules_read(coach_json(layers)) == rules);
  }
  CHECK(rules_read(R"({"givenDigits":"1000000000000000","gridSize":4,"metaSolver":{"a":1},)"
                   R"("quickDrawSymbols":[1],"constructorPreviewDigits":"1"})")
            .empty());
  const std::string code =
      "SCv7_32_"
      "f2eamlia5v54o2eelh55bchiq58kljpc9f6n7iacpsm2illia8p38g018p53kil5omkkas3p0dhl81aaa01ppsvjh95o"
      "k4hjud0al8lbil52k2s0oolibpklcht6fpl55fasdlg2011nk91i";
  for (const std::string& text : {code, "https://sudoku.coach/en/play/" + code + "."}) {
    CHECK(outcome(text) == Strings{"1..............2"});
    CHECK(rules_read(text) == "anti-king_");
    CHECK(to_line(only_entry(text).entries) == ".3..............");
  }
  CHECK_THAT(only_entry(code.substr(0, 60)).error, ContainsSubstring("cut short"));
}

TEST_CASE("SudokuWiki's rules are read from version B and from older links") {
  const Grid givens = digits(kHard);
  const Grid solved = digits(kHardSolution);
  const std::string plain = version_b("S9B", 2, [&](int cell) {
    return givens[cell] != kBlank ? givens[cell] : cell < 9 ? 9 + solved[cell] : 529;
  });
  CHECK(outcome(plain) == Strings{hard});
  CHECK(only_entry(plain).entries ==
        entries_in(digits(std::string(kHardSolution.substr(0, 9)) + std::string(72, '.')), givens));

  CHECK(only_entry(plain).marks.empty());
  CHECK(only_entry(version_b("S9B", 2, [](int cell) {
          return cell == 1 ? 18 + 6 : 0;
        })).marks.at(1) == 6);

  const std::string wiki = "https://www.sudokuwiki.org/";
  const std::string blanks(81, '0');
  // The regions are the columns, and each cage is a row.
  std::string columns = "jigsaw";
  std::string cages = "killer";
  std::string colours;
  std::string sums;
  for (const char line : std::string_view("123456789")) {
    columns += ".";
    cages += ".45-";
    for (const char step : std::string_view("123456789")) {
      columns += {step, line};
      cages += {line, step};
      colours += line % 2 == 0 ? '1' : '2';
      sums += step == '1' ? "45" : "00";
    }
  }
  const auto cage = [](int cell) { return (cell / 9 % 2) << 16 | (cell % 9 == 0 ? 45 : 0) << 10; };
  const Cases cases = {
      {"X9B" + blanks + blanks, "diagonal_"},
      {wiki + "SudokuX.aspx?bd=" + blanks, "diagonal_"},
      {"w9b" + blanks + blanks, write_rules(windows(), 9)},
      {wiki + "Windoku.aspx?bd=" + blanks, write_rules(windows(), 9)},
      {version_b("J9B", 3, [](int cell) { return cell % 9 << 10; }), columns + "_"},
      {wiki + "Jigsaw.aspx?shape=33&bd=" + blanks +
           "&jigmap=" + replaced("---------", "-", "123456789"),
       columns + "_"},
      {wiki + "KillerSudoku.aspx?bd=" + version_b("L9B", 4, cage), cages + "_"},
      {wiki + "KillerSudoku.aspx?bd=" + colours + "," + sums, cages + "_"},
      {version_b("M9B", 5, [&](int cell) { return cell % 9 << 19 | cage(cell); }),
       columns + "_" + cages + "_"}};
  for (const auto& [text, rules] : cases) {
    CHECK(rules_read(text) == rules);
    CHECK(warnings_of(text).empty());
  }
}

TEST_CASE("Solo's IDs are read") {
  CHECK(outcome("2x2:1_2m3") == Strings{"12.............3"});
  CHECK(only_entry("3x2:1_2zh").puzzle.value().shape() == BoxShape{3, 2});
  CHECK(rules_read("https://example.org/solo.html#2x2xdb:1o") == "diagonal_");
  CHECK(rules_read("3j:1h,a_d__a_") == "jigsaw.111221.132223.313233_");
  CHECK(rules_read("2x2k:p,l____________,10c10c10c10c") ==
        "killer.10-11121314.10-21222324.10-31323334.10-41424344_");
  CHECK_THAT(only_entry("3x3:1_2m3").error, ContainsSubstring("too few cells"));
}

}  // namespace evodoku::test
