#include "formats/variants.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/imported.hpp"
#include "formats/labels.hpp"
#include "formats/prose.hpp"
#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

/// Words are in lower case, with spaces between. One also stands for its plural, and for two words
/// that spell it together.
struct RuleWords {
  std::string_view rule;
  /// The rules of ours that it may mean, by their names. Empty if it is not supported.
  std::string_view ours;
  /// These can mean nothing else.
  std::string_view sure;
  /// These are everyday words too.
  std::string_view doubtful{};
  /// These count only as the key of a list.
  std::string_view keys{};
};

constexpr std::array<RuleWords, 27> kRules = {{
    {"diagonal", "diagonal", "sudokux xsudoku",
     "diagonal diagonale diagonalen diagonali antidiagonal"},
    {"little killer", "little-killer", "littlekiller"},
    {"killer", "killer", "killercage sumdoku", "killer cage"},
    {"Windoku", "extra-region", "windoku extraregion", "hyper"},
    {"jigsaw", "jigsaw", "jigmap nonomino", "jigsaw irregular squiggly", "region"},
    {"disjoint groups", "disjoint-groups", "disjointgroup", "disjoint colour color"},
    {"anti-knight", "anti-knight", "antiknight knightsmove", "knight"},
    {"anti-king", "anti-king", "antiking kingsmove"},
    {"non-consecutive", "non-consecutive", "nonconsecutive"},
    {"consecutive", "difference non-consecutive", "", "consecutive"},
    {"thermometer", "thermometer", "", "thermometer thermo"},
    {"arrow", "arrow", "", "arrow"},
    {"sandwich", "sandwich", "", "sandwich"},
    {"Kropki dots", "difference ratio negative-ratio", "kropki", "",
     "difference ratio dot negative"},
    {"XV", "xv negative-xv", "", "xv"},
    {"odd and even", "odd even", "oddeven evenodd", "", "odd even"},
    {"greater than", "thermometer", "futoshiki", "greaterthan inequality inequalities"},
    {"minimum and maximum", "minimum maximum", "", "", "minimum maximum"},
    {"renban", "renban", "renban"},
    {"whispers", "whispers", "germanwhisper", "whisper"},
    {"palindrome", "palindrome", "", "palindrome"},
    {"between lines", "between", "betweenline"},
    {"another kind of line", "", "entropicline modularline regionsumline zipperline nabner", "",
     "lockout"},
    {"quadruple", "quadruple", "", "", "quadruple"},
    {"clone", "clone", "", "", "clone"},
    {"outside clues", "", "xsum", "", "skyscraper"},
    {"another kind of puzzle", "", "kenken kendoku kakuro str8ts", "samurai"},
}};

constexpr std::string_view kCagesOrRegions = "killer or jigsaw";

/// What may stand beside a rule's name in a label that says nothing else.
constexpr std::string_view kFiller =
    "sudoku puzzle grid game variant type x no nr easy medium hard expert extreme daily true yes "
    "on htm html aspx php";
constexpr std::string_view kRuleTalk =
    "must cannot repeat contain sum rule constraint variant apart both";
constexpr std::string_view kRuleLabels = "rule ruleset regel regeln regla regle";
/// As in a footer that advertises other puzzles.
constexpr std::string_view kAdvertising = "try our more visit";
constexpr std::string_view kNothing = "false no none off null 0";
constexpr std::string_view kPlain = "classic standard normal plain regular default vanilla sudoku";
/// Keys whose value names the rules. Under the last few, any value but a plain one is a rule.
constexpr std::string_view kKindKeys = "type mode kind rule ruleset variant constraint";
constexpr std::string_view kRuleKeys = "variant constraint givenconstraint";

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view each = list.substr(0, list.find(' '));
    if (word.starts_with(each) && (word.size() == each.size() || word.substr(each.size()) == "s"))
      return true;
    list.remove_prefix(std::min(each.size() + 1, list.size()));
  }
  return false;
}

struct Word {
  std::string text;
  /// Words between the same punctuation share it.
  int phrase = 0;
  /// Whether it comes after a colon or an equals sign.
  bool is_value = false;
};

/// Leaves out what is too long to be a word, and so every puzzle, code and hash.
std::vector<Word> words_in(std::string_view text) {
  constexpr std::size_t kLongestChunk = 40;
  std::vector<Word> words;
  bool is_value = false;
  for (int phrase = 0; !text.empty();) {
    const std::string_view chunk = text.substr(0, text.find_first_of(" \t,;:|/=&?#\"()[]<>!"));
    for (std::size_t i = 0; i < chunk.size() && chunk.size() <= kLongestChunk; ++i) {
      const auto is_part = [&](std::size_t at) {
        return is_letter(chunk[at]) || is_digit(chunk[at]) || chunk[at] == '\'';
      };
      if (is_part(i) && (i == 0 || !is_part(i - 1)))
        words.push_back({"", phrase, std::exchange(is_value, false)});
      if (is_part(i) && chunk[i] != '\'') words.back().text += to_lower(chunk[i]);
    }
    const char mark = chunk.size() < text.size() ? text[chunk.size()] : ' ';
    phrase += mark != ' ' ? 1 : 0;
    is_value |= mark == ':' || mark == '=';
    text.remove_prefix(std::min(chunk.size() + 1, text.size()));
  }
  return words;
}

/// "killersudoku9x9" is "killer".
std::string_view stem_of(std::string_view word) {
  word = word.substr(0, word.find_first_of("0123456789"));
  if (word.starts_with("sudoku")) return word.substr(6);
  return word.substr(0, word.find("sudoku"));
}

/// The rule that starts at this word, and whether the word can mean nothing else.
std::optional<Variant> rule_at(const std::vector<Word>& words, std::size_t i) {
  const std::string& word = words[i].text;
  const bool joins = i + 1 < words.size() && words[i + 1].phrase == words[i].phrase;
  const std::string pair = joins ? word + words[i + 1].text : word;
  // "Sudoku X-Wing" is a technique.
  if (i + 2 < words.size() && words[i + 2].text.starts_with("wing")) return std::nullopt;
  for (const RuleWords& each : kRules) {
    if (is_listed(pair, each.sure) || is_listed(word, each.sure) ||
        is_listed(stem_of(word), each.sure))
      return Variant{std::string(each.rule)};
    if (is_listed(pair, each.doubtful) || is_listed(stem_of(word), each.doubtful))
      return Variant{.rule = std::string(each.rule), .certain = contains(word, "sudoku")};
  }
  return std::nullopt;
}

bool is_named_as_kind(const std::vector<Word>& words, std::size_t at) {
  bool alone = true;
  for (std::size_t i = at - std::min<std::size_t>(at, 6); i < std::min(words.size(), at + 7); ++i) {
    if (i == at || words[i].phrase != words[at].phrase) continue;
    if ((i + 1 == at || i == at + 1) && is_listed(words[i].text, "sudoku")) return true;
    alone &=
        stem_of(words[i].text).empty() || is_listed(words[i].text, kFiller) || rule_at(words, i);
  }
  return alone;
}

bool is_denied(const std::vector<Word>& words, std::size_t i) {
  const bool before = i > 0 && is_listed(words[i - 1].text, "no not without");
  std::size_t next = i + 1;
  while (next < words.size() && words[next].phrase == words[i].phrase && next < i + 2) ++next;
  return before ||
         (next < words.size() && words[next].is_value && is_listed(words[next].text, kNothing));
}

std::string letters_of(std::string_view key) {
  std::string letters;
  for (const char c : key.substr(0, 40)) {
    if (is_letter(c)) letters += to_lower(c);
  }
  return letters;
}

/// A key may join several words, as in "hasDiagonals".
const RuleWords* rule_of_key(std::string_view letters, bool is_list) {
  const auto holds_any = [&](std::string_view list) {
    return std::ranges::any_of(split(list, ' '), [&](std::string_view word) {
      return word.size() > 5 ? contains(letters, word) : !word.empty() && is_listed(letters, word);
    });
  };
  if (contains(letters, "symmetr") || letters.starts_with("colo")) return nullptr;
  const auto* const found = std::ranges::find_if(kRules, [&](const RuleWords& each) {
    return holds_any(each.sure) || holds_any(each.doubtful) ||
           (is_list && is_listed(letters, each.keys));
  });
  return found == kRules.end() ? nullptr : found;
}

bool has_even_counts(std::string_view cells, int size) {
  return std::ranges::all_of(
      cells, [&](char symbol) { return std::ranges::count(cells, symbol) == size; });
}

/// `rule` is from the table above, or one of our own names.
std::string_view our_names_for(std::string_view rule) {
  const auto* const row = std::ranges::find(kRules, rule, &RuleWords::rule);
  if (row != kRules.end()) return row->ours;
  return rule == kCagesOrRegions ? "killer" : names_a_rule(rule) ? rule : "";
}

/// Such as the "rules" of our own records.
std::optional<Variant> variant_in_names(std::string_view list, const std::string& evidence) {
  std::optional<Variant> found;
  for (const std::string_view name : split(list, ' ')) {
    if (!names_a_rule(name) || name.find_first_of("._") != kNowhere) return std::nullopt;
    keep_surer(found, Variant{std::string(name), evidence});
  }
  return found;
}

}  // namespace

std::optional<Variant> Variant::beyond(const Rules& rules) const {
  const std::vector<std::string> names = rule_names(rules);
  const auto is_missing = [&](const std::string& named) {
    return std::ranges::none_of(
        names, [&](const std::string& name) { return is_one_of(name, our_names_for(named)); });
  };
  if (rule.empty() && unexplained_prose(evidence, rules, 9).empty()) return std::nullopt;
  if (is_missing(rule)) return *this;
  const auto other = std::ranges::find_if(others, is_missing);
  if (other == others.end()) return std::nullopt;
  return Variant{*other, evidence, certain};
}

std::string Variant::refusal() const {
  const std::string_view ours = our_names_for(rule);
  const std::string named = rule + " (" + quote(evidence) + ")";
  if (ours.empty()) {
    return "The puzzle has a rule that is not supported: " + named +
           ". Solved without it, it would get a wrong answer. If it is plain, give its cells "
           "alone.";
  }
  constexpr std::string_view kEditable =
      "diagonal killer jigsaw extra-region disjoint-groups anti-knight anti-king non-consecutive";
  return "The text names a rule that cannot be read from this form: " + named +
         ". Solved without it, the puzzle would get a wrong answer. " +
         (is_one_of(ours, kEditable)
              ? "Give its cells alone, and add the rule in the page's editor under Rules."
              : "Give it as a link of f-puzzles or sudoku.coach, or if it is plain, its cells "
                "alone.");
}

std::string Variant::doubt() const {
  if (rule.empty()) return "The text says: " + quote_prose(evidence);
  return "The text may speak of " + rule + ": " + quote_prose(evidence);
}

void keep_surer(std::optional<Variant>& kept, std::optional<Variant> other) {
  if (!other) return;
  if (!kept || kept->rule.empty() || (other->certain && !kept->certain)) std::swap(kept, other);
  if (other && other->rule.empty() && kept->rule.empty() && other->evidence != kept->evidence)
    kept->evidence = as_line(other->evidence + " " + kept->evidence, Evidence::kLongest);
  if (!other || other->rule.empty()) return;
  if (kept->map.empty()) kept->map = other->map;
  other->others.push_back(other->rule);
  for (std::string& rule : other->others) {
    if (std::ranges::count(kept->others, rule) == 0) kept->others.push_back(std::move(rule));
  }
}

std::optional<Variant> variant_in_words(std::string_view text) {
  const std::vector<Word> words = words_in(text);
  const auto any = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](const Word& word) { return is_listed(word.text, list); });
  };
  std::optional<Variant> found;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::optional<Variant> here = rule_at(words, i);
    if (!here || is_denied(words, i) || (i > 0 && words[i - 1].text == "little" && found)) continue;
    if (found && found->certain) {
      keep_surer(found, std::move(here));
      continue;
    }
    if (!here->certain && any("symmetry symmetric symmetrical")) return found;
    const std::string sentence =
        as_title(text.substr(text.find("# ") == kNowhere ? 0 : text.find("# ") + 2));
    if (any(kAdvertising)) return Variant{here->rule, sentence, false};
    here->certain = here->certain || is_named_as_kind(words, i) || any(kRuleTalk);
    here->evidence = !here->certain            ? sentence
                     : trim(text).size() <= 40 ? std::string(trim(text))
                                               : words[i].text;
    keep_surer(found, std::move(here));
  }
  const bool labelled =
      words.size() > 1 && words[1].is_value && is_listed(words[0].text, kRuleLabels);
  if (!found && (labelled || any("must cannot")))
    return Variant{"", std::string(trim(text.substr(labelled ? text.find_first_of(":=") + 1 : 0))),
                   false};
  return found;
}

bool may_list_rules(std::string_view key) {
  const std::string letters = letters_of(key);
  return is_listed(letters, kRuleKeys) || is_listed(letters, "rule") ||
         rule_of_key(letters, true) != nullptr;
}

std::optional<Variant> variant_in_field(std::string_view key, std::string_view value,
                                        bool is_list) {
  value = trim(value);
  const std::vector<Word> words = words_in(value);
  const bool says_nothing = std::ranges::all_of(words, [](const Word& word) {
    return is_listed(word.text, kNothing) || is_listed(word.text, kPlain);
  });
  std::string map(value);
  std::erase(map, ' ');
  if (value.empty() || (says_nothing && !words.empty())) return std::nullopt;
  if (is_region_map(map)) {
    // Under another key, such as "cages", a list that looks like regions is none.
    std::optional<Variant> drawn = variant_in_map(map);
    const RuleWords* const named = rule_of_key(letters_of(key), true);
    if (!drawn || named == nullptr || (named->rule == "jigsaw" && !drawn->map.empty()))
      return drawn;
  }

  const std::string letters = letters_of(key);
  const std::string evidence = std::string(key) + ": " + std::string(value.substr(0, 60));
  if (const RuleWords* const named = rule_of_key(letters, is_list))
    return Variant{std::string(named->rule), evidence};
  if (contains(letters, "symmetr")) return std::nullopt;

  std::optional<Variant> found = variant_in_words(value);
  if (!is_listed(letters, kKindKeys) && !is_listed(letters, kRuleKeys)) return found;
  if (std::optional<Variant> names = variant_in_names(value, evidence)) return names;
  if (letters_of(value) == "x" && value.size() == 1) return Variant{"diagonal", evidence};
  if (found && !found->rule.empty()) return Variant{found->rule, evidence, true, found->others};
  // Such as the rows, columns and boxes, spelt out.
  const bool ordinary = std::ranges::all_of(words, [](const Word& word) {
    return stem_of(word.text).empty() || is_listed(word.text, kPlain) ||
           is_listed(word.text, "row column box boxes");
  });
  if (is_listed(letters, kRuleLabels) && !ordinary) return Variant{"", std::string(value), false};
  if (!is_listed(letters, kRuleKeys) || (ordinary && !is_list) || (ordinary && words.size() <= 3))
    return std::nullopt;
  return Variant{"an unknown one", evidence};
}

bool is_region_map(std::string_view cells) {
  const std::optional<int> size = size_for_cells(cells.size());
  if (!size) return false;
  // Only a jigsaw's even counts can tell a map with zeros from a puzzle with blanks.
  const bool even = has_even_counts(cells, *size);
  if (!even && (cells.find_first_of("0.-_*?xX ") != kNowhere ||
                std::ranges::count(cells, cells[0]) * 3 > 2 * std::ssize(cells)))
    return false;
  // One letter among digits is a blank.
  const std::size_t letter = cells.find_first_not_of("0123456789");
  if (!even && letter != kNowhere &&
      std::ranges::count(cells, cells[letter]) == std::ranges::count_if(cells, is_letter))
    return false;
  // In a solution no two neighbours are alike.
  int alike = 0;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    alike += cell % *size > 0 && cells[cell] == cells[cell - 1] ? 1 : 0;
    alike += cell >= *size && cells[cell] == cells[cell - *size] ? 1 : 0;
  }
  return 2 * alike > std::ssize(cells);
}

std::optional<Variant> variant_in_map(std::string_view cells) {
  const int size = *size_for_cells(cells.size());
  if (!has_even_counts(cells, size))
    return Variant{std::string(kCagesOrRegions), std::string(cells)};
  const std::vector<int> map(cells.begin(), cells.end());
  if (jigsaw_of(map) != jigsaw_of(map_of_boxes(*default_shape(size))))
    return Variant{.rule = "jigsaw", .evidence = std::string(cells), .map = std::string(cells)};
  return std::nullopt;
}

}  // namespace evodoku
