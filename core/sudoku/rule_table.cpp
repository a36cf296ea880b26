#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "sudoku/constraints.hpp"
#include "sudoku/rules.hpp"

// To add a rule: a function here, a row of the table, and a case in solution.cpp.

namespace evodoku {
namespace {

using Cells = std::vector<Cell>;

bool lists(const std::vector<int>& values, int value) {
  return std::ranges::count(values, value) > 0;
}
bool in_ratio(int a, int b, int ratio) { return a == b * ratio || b == a * ratio; }

/// The boxes are the regions themselves.
void build_nothing(const Clue& /*clue*/, Builder& /*builder*/) {}

void build_diagonal(const Clue& clue, Builder& builder) {
  const int size = builder.size();
  Cells cells;
  for (int row = 0; row < size; ++row)
    cells.push_back(
        static_cast<Cell>(row * size + (clue.values[0] == kFalling ? row : size - 1 - row)));
  builder.differ(cells);
}

void build_disjoint(const Clue& /*clue*/, Builder& builder) {
  for (int position = 0; position < builder.size(); ++position) {
    Cells cells;
    for (int box = 0; box < builder.size(); ++box) cells.push_back(builder.box(box)[position]);
    builder.differ(cells);
  }
}

template <int kDown, int kAcross>
void build_leaper(const Clue& /*clue*/, Builder& builder) {
  for (const auto [a, b] : builder.pairs_apart(kDown, kAcross)) {
    if (!builder.share_a_unit(a, b)) builder.differ({a, b});
  }
}

/// Between all neighbours but the pairs that the clue lists.
void forbid(const Clue& clue, Builder& builder, const Builder::Test& marked) {
  const int relation = builder.relation([&](int a, int b) { return !marked(a, b); });
  for (const auto [a, b] : builder.pairs_apart(0, 1)) {
    bool exempt = false;
    for (std::size_t i = 0; i < clue.cells.size(); i += 2)
      exempt |= std::minmax(clue.cells[i], clue.cells[i + 1]) == std::minmax(a, b);
    if (!exempt) builder.relate(a, b, relation);
  }
}

void build_non_consecutive(const Clue& clue, Builder& builder) {
  forbid(clue, builder, [&](int a, int b) { return lists(clue.values, std::abs(a - b)); });
}

void build_negative_ratio(const Clue& clue, Builder& builder) {
  forbid(clue, builder, [&](int a, int b) {
    return std::ranges::any_of(clue.values, [&](int ratio) { return in_ratio(a, b, ratio); });
  });
}

void build_negative_xv(const Clue& clue, Builder& builder) {
  forbid(clue, builder, [&](int a, int b) { return lists(clue.values, a + b); });
}

std::vector<Term> terms_of(const Clue& clue) {
  std::vector<Term> terms;
  terms.reserve(clue.cells.size());
  for (const Cell cell : clue.cells) terms.push_back({cell, 1});
  return terms;
}

void build_total(const Clue& clue, Builder& builder) {
  builder.add_up(terms_of(clue), clue.values[0]);
}

void build_cage(const Clue& clue, Builder& builder) {
  builder.differ(clue.cells);
  if (!clue.values.empty()) build_total(clue, builder);
}

void build_arrow(const Clue& clue, Builder& builder) {
  std::vector<Term> terms = terms_of(clue);
  for (int i = clue.values[0] - 1, place = 1; i >= 0; --i, place *= 10) terms[i].weight = -place;
  builder.add_up(terms, 0);
}

/// A case for each filling and each place that it may have.
void build_sandwich(const Clue& clue, Builder& builder) {
  const int size = builder.size();
  const DigitSet crusts = only(1) | only(size);
  std::vector<DigitSet> cases;
  for (DigitSet filling = 0; filling < only(size); filling += 2) {
    const int length = std::popcount(filling);
    for (int first = 0; sum_of(filling) == clue.values[0] && first + length + 2 <= size; ++first) {
      cases.insert(cases.end(), first, all_digits(size) & ~crusts & ~filling);
      cases.push_back(crusts);
      cases.insert(cases.end(), length, filling);
      cases.push_back(crusts);
      cases.insert(cases.end(), size - first - length - 2, all_digits(size) & ~crusts & ~filling);
    }
  }
  builder.choose(clue.cells, cases);
}

void along(const Clue& clue, Builder& builder, const Builder::Test& test) {
  const int relation = builder.relation(test);
  for (std::size_t i = 1; i < clue.cells.size(); ++i)
    builder.relate(clue.cells[i - 1], clue.cells[i], relation);
}

void build_thermometer(const Clue& clue, Builder& builder) {
  along(clue, builder, [](int a, int b) { return a < b; });
  builder.differ_anyway(clue.cells);
}

void build_difference(const Clue& clue, Builder& builder) {
  along(clue, builder, [&](int a, int b) { return std::abs(a - b) == clue.values[0]; });
}

void build_ratio(const Clue& clue, Builder& builder) {
  along(clue, builder, [&](int a, int b) { return in_ratio(a, b, clue.values[0]); });
}

void build_whispers(const Clue& clue, Builder& builder) {
  along(clue, builder, [&](int a, int b) { return std::abs(a - b) >= clue.values[0]; });
}

template <DigitSet kDigits>
void build_parity(const Clue& clue, Builder& builder) {
  for (const Cell cell : clue.cells) builder.choose({cell}, {kDigits});
}

template <typename Order>
void build_extreme(const Clue& clue, Builder& builder) {
  const int relation = builder.relation(Order());
  for (const auto [a, b] : builder.pairs_apart(0, 1)) {
    const bool first = std::ranges::binary_search(clue.cells, a);
    if (first != std::ranges::binary_search(clue.cells, b))
      builder.relate(first ? a : b, first ? b : a, relation);
  }
}

void build_renban(const Clue& clue, Builder& builder) {
  Cells cells;
  for (const Cell cell : clue.cells) {
    if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);  // The line may be a loop.
  }
  const auto length = static_cast<int>(cells.size());
  std::vector<DigitSet> cases;
  for (int below = 0; below + length <= builder.size(); ++below)
    cases.insert(cases.end(), length, all_digits(length) << below);
  builder.differ(cells);
  builder.choose(cells, cases);
}

template <bool kMirrored>
void build_copy(const Clue& clue, Builder& builder) {
  const int relation = builder.relation(std::equal_to());
  const std::size_t count = clue.cells.size();
  for (std::size_t i = 0; i < count / 2; ++i)
    builder.relate(clue.cells[i], clue.cells[kMirrored ? count - 1 - i : count / 2 + i], relation);
}

void build_between(const Clue& clue, Builder& builder) {
  std::vector<DigitSet> cases;
  for (int a = 1; a <= builder.size(); ++a) {
    for (int b = 1; b <= builder.size(); ++b) {
      cases.push_back(only(a));
      cases.insert(cases.end(), clue.cells.size() - 2,
                   all_digits(std::max(a, b) - 1) & ~all_digits(std::min(a, b)));
      cases.push_back(only(b));
    }
  }
  builder.choose(clue.cells, cases);
}

void build_quadruple(const Clue& clue, Builder& builder) {
  std::vector<DigitSet> order(clue.cells.size(), all_digits(builder.size()));
  std::ranges::transform(clue.values, order.begin(), only);
  std::ranges::sort(order);
  std::vector<DigitSet> cases;
  for (bool more = true; more; more = std::ranges::next_permutation(order).found)
    cases.insert(cases.end(), order.begin(), order.end());
  builder.choose(clue.cells, cases);
}

constexpr int kAny = 4 * kMaxCells;
constexpr RuleInfo::Range kNone = {0, 0};
constexpr RuleInfo::Range kOne = {1, 1};
constexpr RuleInfo::Range kTwo = {2, 2};
constexpr RuleInfo::Range kSome = {1, kAny};
constexpr RuleInfo::Range kLine = {2, kAny};
constexpr RuleInfo::Range kMaybe = {0, kAny};

// clang-format off
constexpr std::array<RuleInfo, 27> kRuleTable = {{
    {"jigsaw", "region", "Each outlined region holds every digit once. There are no boxes.",
     kSome, kNone, build_nothing, Figure::walls},
    {"diagonal", "diagonal", "Each marked diagonal holds every digit once.",
     kNone, kOne, build_diagonal, Figure::diagonal},
    {"extra-region", "shaded region", "No digit repeats in a shaded region.",
     kSome, kNone, build_cage, Figure::shading, "extraregion", "region"},
    {"disjoint-groups", "disjoint groups rule", "Cells in the same position of their boxes all differ.",
     kNone, kNone, build_disjoint, Figure::none, "disjointgroups"},
    {"anti-knight", "anti-knight rule", "Cells a chess knight's move apart differ.",
     kNone, kNone, build_leaper<1, 2>, Figure::none, "antiknight", "antiKnight"},
    {"anti-king", "anti-king rule", "Cells that touch at a corner differ.",
     kNone, kNone, build_leaper<1, 1>, Figure::none, "antiking", "antiKing"},
    {"non-consecutive", "non-consecutive rule", "Cells that share a side do not differ by #.",
     kMaybe, {1, kMaxSize}, build_non_consecutive, Figure::none, "nonconsecutive", "nonconsecutive"},
    {"killer", "cage", "The digits in a dashed cage differ, and add up to its small number.",
     kSome, {0, 1}, build_cage, Figure::cage, "killercage", "cage"},
    {"little-killer", "little killer sum", "A number outside with an arrow is the sum of that diagonal, on which digits may repeat.",
     kSome, kOne, build_total, Figure::outside, "littlekillersum", "littleKiller"},
    {"arrow", "arrow", "The digits along an arrow add up to the number in its circle.",
     kLine, kOne, build_arrow, Figure::arrow, "arrow", "arrow"},
    {"sandwich", "sandwich sum", "A number beside a row or above a column is the sum of the digits between its lowest and its highest.",
     kSome, kOne, build_sandwich, Figure::outside, "sandwichsum", "sandwich"},
    {"thermometer", "thermometer", "Digits rise along a thermometer, from its bulb.",
     kSome, kNone, build_thermometer, Figure::thermometer, "thermometer", "thermometer"},
    {"difference", "white dot", "Digits beside a white dot differ by 1, or by the number in it.",
     kTwo, kOne, build_difference, Figure::white_dot, "difference", "difference"},
    {"ratio", "black dot", "Of the digits beside a black dot, one is the other times 2, or times the number in it.",
     kTwo, kOne, build_ratio, Figure::black_dot, "ratio", "ratio"},
    {"negative-ratio", "rule for missing black dots", "Of two cells that share a side, neither is the other times #.",
     kMaybe, {1, kMaxSize}, build_negative_ratio, Figure::none},
    {"xv", "X or V", "Digits beside an X add up to 10, and beside a V to 5.",
     kTwo, kOne, build_total, Figure::letter, "xv", "twoCellSum"},
    {"negative-xv", "rule for missing Xs and Vs", "Cells that share a side do not add up to #.",
     kMaybe, {1, kMaxSize}, build_negative_xv, Figure::none},
    {"odd", "grey circle", "A grey circle holds an odd digit.",
     kSome, kNone, build_parity<0x55555555>, Figure::disc, "odd", "odd"},
    {"even", "grey square", "A grey square holds an even digit.",
     kSome, kNone, build_parity<0xAAAAAAAA>, Figure::square, "even", "even"},
    {"minimum", "minimum rule", "A cell with arrowheads pointing in is less than each neighbour on those sides.",
     kSome, kNone, build_extreme<std::less<>>, Figure::inward, "minimum", "minimum"},
    {"maximum", "maximum rule", "A cell with arrowheads pointing out is greater than each neighbour on those sides.",
     kSome, kNone, build_extreme<std::greater<>>, Figure::outward, "maximum", "maximum"},
    {"renban", "renban line", "A wide purple line holds a run of consecutive digits, in any order.",
     kSome, kNone, build_renban, Figure::purple_line, "renban", "renban"},
    {"whispers", "whisper line", "Neighbours on a green line differ by at least #.",
     kSome, kOne, build_whispers, Figure::green_line, "whispers", "whisper"},
    {"palindrome", "palindrome", "A grey line with no bulb reads the same from both ends.",
     kSome, kNone, build_copy<true>, Figure::grey_line, "palindrome", "palindromeLine"},
    {"between", "between line", "Digits on a line that joins two circles lie strictly between those in the circles.",
     kLine, kNone, build_between, Figure::ringed_line, "betweenline", "betweenLine"},
    {"clone", "clone", "Shaded shapes with the same letter hold the same digits in the same places.",
     kLine, kNone, build_copy<false>, Figure::twins, "clone"},
    {"quadruple", "quadruple", "The digits in a circle on a corner all appear in the cells around it.",
     {1, 4}, {1, 4}, build_quadruple, Figure::corner, "quadruple", "quadruple"},
}};
// clang-format on

}  // namespace

std::span<const RuleInfo> rule_table() { return kRuleTable; }

}  // namespace evodoku
