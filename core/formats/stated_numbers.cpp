#include "formats/stated_numbers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/prose.hpp"

namespace evodoku {
namespace {

constexpr int kUnstated = 0;
/// A number that no clue can have.
constexpr int kUnusable = -1;

bool word_is(const Sentence& sentence, std::size_t at, std::string_view list) {
  return at < sentence.words.size() && is_one_of(sentence.words[at], list);
}

/// In figures or in a word. One that only counts cells is none.
int number_at(const Sentence& sentence, std::size_t at) {
  if (at >= sentence.words.size() ||
      word_is(sentence, at + 1, "cell cells digit digits adjacent neighbouring neighboring"))
    return kUnstated;
  const std::string& word = sentence.words[at];
  const std::vector<std::string_view> names =
      split("one two three four five six seven eight nine ten eleven twelve", ' ');
  const auto name = std::ranges::find(names, word);
  if (name != names.end()) return static_cast<int>(name - names.begin()) + 1;
  return word.size() > 2 ? kUnstated : static_cast<int>(parse_count(word).value_or(0));
}

/// As in "differ by at least 4", "a difference of more than 3" and "4 or more apart".
int stated_gap(const Sentence& sentence) {
  bool announced = false;
  for (std::size_t at = 0; at < sentence.words.size(); ++at) {
    announced |= word_is(sentence, at, "differ differs differing difference differences");
    const int number = number_at(sentence, at);
    const bool apart = word_is(sentence, at + 1, "apart") || word_is(sentence, at + 3, "apart");
    if (number == kUnstated || (!announced && !apart)) continue;
    const bool exceeds = word_is(sentence, at - 1, "than") && !word_is(sentence, at - 3, "no not");
    return number + (exceeds ? 1 : 0);
  }
  return kUnstated;
}

int stated_whisper(const Sentence& sentence, int /*size*/) {
  if (!sentence.says("whisper whispers green line lines") || sentence.says("dot dots"))
    return kUnstated;
  const int gap = stated_gap(sentence);
  if (gap == kUnstated) return sentence.says("dutch") ? 4 : kUnstated;
  return sentence.says("most less exactly") && !sentence.says("least") ? kUnusable : gap;
}

int stated_difference(const Sentence& sentence, int /*size*/) {
  if (!sentence.says("dot dots kropki") || sentence.says("line lines")) return kUnstated;
  if (sentence.says("consecutive")) return 1;
  const int gap = stated_gap(sentence);
  return gap != kUnstated && sentence.says("least most more less") ? kUnusable : gap;
}

int stated_ratio(const Sentence& sentence, int size) {
  if (!sentence.says("dot dots kropki")) return kUnstated;
  for (std::size_t at = 0; at < sentence.words.size(); ++at) {
    if (word_is(sentence, at, "double twice half")) return 2;
    if (word_is(sentence, at, "triple treble thrice")) return 3;
    const int number = number_at(sentence, at);
    if (number != kUnstated && word_is(sentence, at + 1, "times")) return number;
    if (number == kUnstated || !sentence.says("ratio ratios")) continue;
    const int other = number_at(sentence, at + (word_is(sentence, at + 1, "to") ? 2 : 1));
    if (other == kUnstated && word_is(sentence, at - 2, "ratio")) return number;
    if (other != kUnstated && other != size)
      return std::min(number, other) == 1 ? number * other : kUnusable;
  }
  return kUnstated;
}

int stated_pair_sum(const Sentence& sentence, int size) {
  if (!sentence.says("x v xv xs vs") || !sentence.says("sum sums add adds total")) return kUnstated;
  for (std::size_t at = 1; at < sentence.words.size(); ++at) {
    const int number = word_is(sentence, at - 1, "to of") ? number_at(sentence, at) : kUnstated;
    const bool is_range = number == size && number_at(sentence, at - 2) == 1;
    if (number != kUnstated && number != 5 && number != 10 && !is_range) return number;
  }
  return kUnstated;
}

int stated_crusts(const Sentence& sentence, int size) {
  if (!sentence.says("sandwich sandwiched outside")) return kUnstated;
  const auto skip_article = [&](std::size_t at) {
    return at + (word_is(sentence, at, "the") ? 1 : 0);
  };
  for (std::size_t at = 0; at < sentence.words.size(); ++at) {
    if (!word_is(sentence, at, "between")) continue;
    const std::size_t first = skip_article(at + 1);
    const int low = number_at(sentence, first);
    const int high = number_at(sentence, skip_article(first + 2));
    if (low != kUnstated && high != kUnstated && (std::min(low, high) != 1 || low * high != size))
      return kUnusable;
  }
  return kUnstated;
}

struct NumberedRule {
  Rule rule;
  int (*stated)(const Sentence& sentence, int size);
};

constexpr std::array<NumberedRule, 5> kNumberedRules = {{{Rule::whispers, stated_whisper},
                                                         {Rule::difference, stated_difference},
                                                         {Rule::ratio, stated_ratio},
                                                         {Rule::xv, stated_pair_sum},
                                                         {Rule::sandwich, stated_crusts}}};

bool has_number(const Rules& rules, Rule rule, int number) {
  return std::ranges::any_of(rules, [&](const Clue& clue) {
    return clue.rule == rule && clue.values == std::vector{number};
  });
}

Rules renumbered(Rules rules, Rule rule, int from, int to) {
  for (Clue& clue : rules) {
    if (clue.rule == rule || (rule == Rule::ratio && clue.rule == Rule::negative_ratio))
      std::ranges::replace(clue.values, from, to);
  }
  return normalised(std::move(rules));
}

}  // namespace

Failure follow_stated_numbers(Intake& intake) {
  const std::vector<Sentence> sentences = sentences_of(intake.prose);
  Rules& rules = intake.sheet.rules;
  for (const auto& [rule, stated] : kNumberedRules) {
    if (!has_rule(rules, rule)) continue;
    const int usual = usual_number(rule, intake.size()).value_or(kUnstated);
    const Sentence* source = nullptr;
    int number = kUnstated;
    // A second number, or a drawing, may be for only some of the clues.
    bool is_clear = intake.drawings.empty() && has_number(rules, rule, usual) &&
                    (rule != Rule::difference || !has_rule(rules, Rule::non_consecutive));
    for (const Sentence& sentence : sentences) {
      const int here =
          sentence.says("example g unless") ? kUnstated : stated(sentence, intake.size());
      if (here == kUnstated) continue;
      is_clear &= here != usual && here != kUnusable;
      if (has_number(rules, rule, here)) continue;
      is_clear &= source == nullptr || here == number;
      source = &sentence;
      number = here;
    }
    if (source == nullptr) continue;
    const Rules changed = is_clear ? renumbered(rules, rule, usual, number) : rules;
    if (intake.fits_solution(rules) && !(is_clear && intake.fits_solution(changed))) continue;
    if (!is_clear) {
      return Error{"The setter's rules give a number that the puzzle's " +
                   std::string(info_of(rule).name) + " clues do not have: " +
                   quote_prose(source->text) + " Solved without it, it would get a wrong answer."};
    }
    rules = changed;
  }
  return std::nullopt;
}

}  // namespace evodoku
