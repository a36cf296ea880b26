#include "formats/prose.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/decode.hpp"
#include "base/text.hpp"
#include "formats/imported.hpp"
#include "formats/labels.hpp"

namespace evodoku {
namespace {

/// Enough to state plain Sudoku, and too little to state anything else. A word stands for its
/// plural.
constexpr std::string_view kPlainWords =
    "a all also an and appear applie apply are be box boxe by cannot cell classic column "
    "constraint "
    "contain digit do each empty enjoy every exactly fill from fun good grid have in into is it "
    "luck "
    "may must no normal not number of once one or place plain puzzle region regular repeat row "
    "rule "
    "s so standard such sudoku that the through to usual vanilla with without x";

/// These make sense once there is some other rule.
constexpr std::string_view kLinkingWords =
    "adjacent allowed along any as at between both can connect connected connecting containing "
    "color colour corner drawn equal existing give given gray grey if indicate indicated it its "
    "joined marked mean necessarily "
    "on other orthogonally possible same separated show shown small t their them these they this "
    "those two value well when which within";

/// A sentence with one of these is quoted before any small talk.
constexpr std::string_view kRuleLikeWords =
    "cannot cell cells diagonal diagonals digit digits line lines must number numbers repeat sum";

struct Vocabulary {
  std::string_view rules;
  std::string_view words;
};

constexpr std::array<Vocabulary, 24> kVocabularies = {{
    {"jigsaw", "jigsaw irregular outlined shape shaped bold"},
    {"diagonal", "diagonal main long blue positive negative"},
    {"extra-region", "extra shaded windoku hyper window"},
    {"disjoint-groups", "disjoint group set position relative default"},
    {"anti-knight", "anti antiknight knight chess move apart away see itself identical"},
    {"anti-king", "anti antiking king chess move apart away touch diagonally identical"},
    {"non-consecutive", "non nonconsecutive consecutive neighbouring neighboring"},
    {"killer", "killer cage sum total add up clue top left dashed"},
    {"little-killer", "little killer clue outside sum diagonal pointed arrow next"},
    {"arrow", "arrow sum circle circled pill attached"},
    {"sandwich", "sandwich sandwiched clue outside sum"},
    {"thermometer", "thermometer thermo increase increasing strictly bulb end tip starting"},
    {"difference ratio negative-ratio", "kropki dot negative"},
    {"difference non-consecutive", "white consecutive differ difference"},
    {"ratio negative-ratio", "black ratio double twice"},
    {"xv", "xv v sum add up negative"},
    {"odd even", "odd even circle square opaque"},
    {"minimum maximum",
     "minimum maximum min max fortress greater larger less smaller than arrow facing inward "
     "outward white"},
    {"renban", "purple line consecutive order non repeating set"},
    {"whispers", "german whisper green line differ difference least more five"},
    {"palindrome", "palindrome line read way end forward backward sequence"},
    {"between", "line circle strictly end"},
    {"clone", "identical position shape shaded"},
    {"quadruple", "quad circle four surrounding around"},
}};

std::vector<std::string> words_of_sentence(std::string_view sentence) {
  std::vector<std::string> words(1);
  for (const char c : fold_to_ascii(sentence)) {
    const bool in_word = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
    if (!words.back().empty() && (!in_word || is_digit(c) != is_digit(words.back()[0])))
      words.emplace_back();
    if (in_word) words.back() += to_lower(c);
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// Usual words can still add a negative rule, lift one, or let a cage's digits repeat.
bool bends_a_rule(const Sentence& sentence, const Rules& rules) {
  const auto says = [&](std::string_view list) { return sentence.says(list); };
  if (says("not t") && says("apply") && !says("negative")) return true;
  if (says("not no cannot t without")) return false;
  if (says("cage cages") && says("may can") && says("repeat")) return true;
  if (!(says("all") && says("given shown marked")) && !(says("negative") && says("constraint")))
    return false;
  return !has_rule(rules, Rule::non_consecutive) && !has_rule(rules, Rule::negative_ratio) &&
         !has_rule(rules, Rule::negative_xv);
}

std::string known_words(const Rules& rules, int size) {
  std::string known(kPlainWords);
  if (!rules.empty()) known.append(" ").append(kLinkingWords);
  for (const std::string& name : rule_names(rules)) {
    known.append(" ").append(name);
    for (const Vocabulary& each : kVocabularies) {
      if (is_one_of(name, each.rules)) known.append(" ").append(each.words);
    }
  }
  for (int number = 1; number <= 2 * size; ++number) {
    const auto has = [&](const Clue& clue) { return std::ranges::count(clue.values, number) > 0; };
    if (size % number == 0 || std::ranges::any_of(rules, has))
      known.append(" ").append(std::to_string(number));
  }
  return known;
}

}  // namespace

bool Sentence::says(std::string_view list) const {
  return std::ranges::any_of(words, [&](const auto& word) { return is_one_of(word, list); });
}

std::vector<Sentence> sentences_of(std::string_view prose) {
  std::vector<Sentence> sentences;
  for (prose = trim(prose); !prose.empty();) {
    const std::size_t end = std::min(prose.find_first_of(".!\n"), prose.size() - 1) + 1;
    sentences.push_back({trim(prose.substr(0, end)), words_of_sentence(prose.substr(0, end))});
    prose = trim(prose.substr(end));
  }
  return sentences;
}

std::string quote_prose(std::string_view text) {
  constexpr std::size_t kLongestQuote = 500;
  return '"' + as_line(text, kLongestQuote) + (text.size() > kLongestQuote + 3 ? "...\"" : "\"");
}

std::string unexplained_prose(std::string_view prose, const Rules& rules, int size) {
  const std::string all = known_words(rules, size);
  const std::vector<std::string_view> known = split(all, ' ');
  const auto is_known = [&](std::string_view word) {
    return std::ranges::count(known, word) > 0 ||
           (word.ends_with('s') && std::ranges::count(known, word.substr(0, word.size() - 1)) > 0);
  };
  std::string likely;
  std::string others;
  for (const Sentence& sentence : sentences_of(prose)) {
    // The x of "3x3" is harmless, and that of "Sudoku X" is not.
    const bool x_sudoku = contains(sentence.text, "X") && sentence.says("x") && rules.empty();
    if (!x_sudoku && std::ranges::all_of(sentence.words, is_known) &&
        !bends_a_rule(sentence, rules))
      continue;
    (sentence.says(kRuleLikeWords) ? likely : others).append(sentence.text).append(" ");
  }
  return std::string(trim(likely + others));
}

}  // namespace evodoku
