#include "sudoku/rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

bool is_any(Rule rule, std::initializer_list<Rule> rules) {
  return std::ranges::count(rules, rule) > 0;
}

/// Its cells are the pairs that it spares.
bool is_negative(Rule rule) {
  return is_any(rule, {Rule::non_consecutive, Rule::negative_ratio, Rule::negative_xv});
}

/// All its cells form one clue.
bool is_merged(Rule rule) {
  return is_any(rule, {Rule::odd, Rule::even, Rule::minimum, Rule::maximum});
}

template <typename T>
void make_set(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
}

void sort_pairs(std::vector<Cell>& cells) {
  std::vector<int> pairs;
  for (std::size_t i = 0; i < cells.size(); i += 2)
    pairs.push_back(std::min(cells[i], cells[i + 1]) << 15 | std::max(cells[i], cells[i + 1]));
  make_set(pairs);
  cells.clear();
  for (const int pair : pairs)
    cells.insert(cells.end(), {static_cast<Cell>(pair >> 15), static_cast<Cell>(pair & 0x7FFF)});
}

/// Whether the cells go straight from one edge to another, by a step that passes the test.
bool crosses(const std::vector<Cell>& cells, int size, bool diagonally) {
  if (cells.size() == 1)
    return diagonally && cells[0] % size % (size - 1) + cells[0] / size % (size - 1) == 0;
  const int down = cells[1] / size - cells[0] / size;
  const int across = cells[1] % size - cells[0] % size;
  if (std::max(std::abs(down), std::abs(across)) != 1 || (down != 0 && across != 0) != diagonally)
    return false;
  for (int i = -1; i <= std::ssize(cells); ++i) {
    const int row = cells[0] / size + i * down;
    const int column = cells[0] % size + i * across;
    const bool inside = std::min(row, column) >= 0 && std::max(row, column) < size;
    if (inside != (i >= 0 && i < std::ssize(cells)) || (inside && cells[i] != row * size + column))
      return false;
  }
  return true;
}

/// Empty if there is none.
std::string fault_in(const Clue& clue, int size) {
  constexpr int kLargestValue = 9999;
  constexpr int kLargestSandwich = 16;
  const RuleInfo& info = info_of(clue.rule);
  const auto cells = static_cast<int>(clue.cells.size());
  const auto values = static_cast<int>(clue.values.size());
  const auto values_within = [&](int least, int most) {
    return std::ranges::all_of(clue.values,
                               [&](int each) { return each >= least && each <= most; });
  };
  if (std::ranges::any_of(clue.cells, [&](Cell cell) { return cell >= size * size; }))
    return "has a cell outside the grid";
  const bool pairs = is_negative(clue.rule) || clue.rule == Rule::clone;
  if (cells < info.cells.least || cells > info.cells.most || (pairs && cells % 2 != 0))
    return "cannot have " + count_of(cells, "cell");
  if (values < info.values.least || values > info.values.most)
    return "cannot have " + count_of(values, "number");
  const bool fits = clue.rule == Rule::diagonal    ? values_within(kFalling, kRising)
                    : clue.rule == Rule::quadruple ? values_within(1, size) && values <= cells
                    : clue.rule == Rule::arrow
                        ? values_within(1, std::min(size > 9 ? 1 : 3, cells - 1))
                        : values_within(0, kLargestValue);
  if (!fits) return "has a number that does not fit it";
  if (is_any(clue.rule, {Rule::sandwich, Rule::little_killer}) &&
      !crosses(clue.cells, size, clue.rule == Rule::little_killer))
    return "does not run straight across the grid";
  if (clue.rule == Rule::sandwich && size > kLargestSandwich)
    return "needs a grid of 16x16 at most";
  return "";
}

}  // namespace

Rules normalised(Rules rules) {
  Rules result;
  for (std::size_t rule = 0; rule < rule_table().size() && !rules.empty(); ++rule) {
    for (Clue& clue : rules) {
      if (static_cast<std::size_t>(clue.rule) != rule) continue;
      const bool follows = !result.empty() && result.back().rule == clue.rule;
      if (follows && is_merged(clue.rule)) {
        result.back().cells.insert(result.back().cells.end(), clue.cells.begin(), clue.cells.end());
      } else if (!follows || result.back() != clue) {
        result.push_back(std::move(clue));
      }
    }
  }
  for (Clue& clue : result) {
    if (is_merged(clue.rule) || is_any(clue.rule, {Rule::jigsaw, Rule::killer, Rule::extra_region}))
      make_set(clue.cells);
    if (is_negative(clue.rule)) make_set(clue.values);
    if (is_negative(clue.rule) && clue.cells.size() % 2 == 0) sort_pairs(clue.cells);
  }
  return result;
}

Failure check_clues(const Rules& rules, int size) {
  const std::size_t most = std::min(16 * size * size, 5000);
  std::size_t load = 0;
  for (const Clue& clue : rules) {
    // A rule for the whole grid costs as if it listed many cells.
    load += clue.cells.size() + (info_of(clue.rule).cells.least == 0 ? most / 20 : 0);
    if (load > most)
      return Error{"The puzzle has too many clues: together they may cover " +
                   count_of(most, "cell") + "."};
    if (const std::string fault = fault_in(clue, size); !fault.empty())
      return Error{"The puzzle is damaged: one " + std::string(info_of(clue.rule).noun) + " " +
                   fault + "."};
  }
  return std::nullopt;
}

bool has_rule(const Rules& rules, Rule rule) {
  return std::ranges::count(rules, rule, &Clue::rule) > 0;
}

std::vector<std::string> rule_names(const Rules& rules) {
  std::vector<std::string> names;
  for (const Clue& clue : rules) {
    if (names.empty() || names.back() != info_of(clue.rule).name)
      names.emplace_back(info_of(clue.rule).name);
  }
  return names;
}

std::vector<std::string> rules_in_words(const Rules& rules) {
  std::vector<std::string> sentences;
  for (const Clue& clue : rules) {
    std::string words(info_of(clue.rule).words);
    std::vector<std::string> values;
    values.reserve(clue.values.size());
    for (const int value : clue.values) values.push_back(std::to_string(value));
    if (contains(words, "#")) words.replace(words.find('#'), 1, list_in_words(values, "or"));
    if (is_negative(clue.rule) && !clue.cells.empty())
      words.insert(words.size() - 1, clue.rule == Rule::negative_xv
                                         ? ", unless a letter lies between them"
                                         : ", unless a dot lies between them");
    if (clue.rule == Rule::xv && clue.values[0] != 5 && clue.values[0] != 10)
      words = "A number between two cells is their sum.";
    if (std::ranges::count(sentences, words) == 0) sentences.push_back(std::move(words));
  }
  return sentences;
}

std::string rules_text(const Rules& rules) {
  std::string text;
  for (const std::string& sentence : rules_in_words(rules))
    text += (text.empty() ? "" : "\n") + sentence;
  return text;
}

std::string clue_in_words(const Clue& clue, int size) {
  const RuleInfo& info = info_of(clue.rule);
  std::string words = "the " + std::string(info.noun);
  if (clue.rule == Rule::xv && clue.values[0] % 5 == 0)
    words = clue.values[0] == 5 ? "the V" : "the X";
  if ((info.figure == Figure::cage || info.figure == Figure::outside) && !clue.values.empty())
    words += " of " + std::to_string(clue.values[0]);
  if (info.cells.least == 0 || is_merged(clue.rule)) return words;
  return words + " at " + cell_name(clue.cells[0], size);
}

Rules jigsaw_of(std::span<const int> map) {
  Rules regions;
  for (std::size_t cell = 0; cell < map.size(); ++cell) {
    auto region =
        std::ranges::find(regions, map[cell], [&](const Clue& each) { return map[each.cells[0]]; });
    if (region == regions.end()) region = regions.insert(region, {Rule::jigsaw});
    region->cells.push_back(static_cast<Cell>(cell));
  }
  return regions;
}

std::vector<int> region_map(const Rules& rules, int size) {
  std::vector<int> map(static_cast<std::size_t>(size) * size, -1);
  for (int region = 0; const Clue& clue : rules) {
    if (clue.rule != Rule::jigsaw) continue;
    for (const Cell cell : clue.cells) map[cell] = region;
    ++region;
  }
  return map;
}

Rules windows() {
  Rules regions;
  for (const int corner : {10, 14, 46, 50}) {
    regions.push_back({Rule::extra_region});
    for (int i = 0; i < 9; ++i)
      regions.back().cells.push_back(static_cast<Cell>(corner + i / 3 * 9 + i % 3));
  }
  return regions;
}

}  // namespace evodoku
