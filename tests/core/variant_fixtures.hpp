#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "exact/generator.hpp"
#include "fixtures.hpp"
#include "sudoku/rules.hpp"

namespace evodoku::test {

inline std::vector<Rule> all_rules() {
  std::vector<Rule> rules;
  for (std::size_t i = 1; i < rule_table().size(); ++i) rules.push_back(static_cast<Rule>(i));
  return rules;
}

/// A walk by king's moves that visits no cell twice.
inline std::vector<Cell> random_walk(int size, int length, Rng& rng) {
  std::vector<Cell> cells = {static_cast<Cell>(rng.below(size * size))};
  while (std::ssize(cells) < length) {
    const int row = cells.back() / size + rng.below(3) - 1;
    const int column = cells.back() % size + rng.below(3) - 1;
    if (std::min(row, column) < 0 || std::max(row, column) >= size) continue;
    const auto cell = static_cast<Cell>(row * size + column);
    if (std::ranges::count(cells, cell) > 0) cells.clear();
    cells.push_back(cell);
  }
  return cells;
}

/// Any rule's but jigsaw's. It is well formed, and may or may not suit a given grid.
inline Clue random_clue(Rule rule, int size, Rng& rng) {
  using enum Rule;
  const RuleInfo& info = info_of(rule);
  const int length =
      rule == clone ? 4 : std::clamp(2 + rng.below(3), info.cells.least, info.cells.most);
  Clue clue = {rule, info.cells.least == 0 ? std::vector<Cell>() : random_walk(size, length, rng)};
  if (rule == sandwich || rule == little_killer) {
    clue.cells.clear();
    const int row = rng.below(size);
    for (int i = 0; i < (rule == sandwich ? size : row + 1); ++i)
      clue.cells.push_back(static_cast<Cell>((rule == sandwich ? row : row - i) * size + i));
  }
  const bool sums = rule == killer || rule == little_killer || rule == xv || rule == sandwich;
  if (info.values.most > 0)
    clue.values = {sums ? rng.below(size * static_cast<int>(clue.cells.size()))
                        : 1 + rng.below(rule == diagonal ? 2 : size - 1)};
  if (rule == arrow) clue.values = {length == 4 && size <= 9 ? 1 + rng.below(2) : 1};
  if (rule == quadruple) clue.values.push_back(1 + rng.below(size));
  return clue;
}

/// With clues of every kind that could be found to suit the solution.
inline Puzzle random_variant(BoxShape shape, const Grid& solution, int percent_given, Rng& rng) {
  Rules rules;
  for (const Rule rule : all_rules()) {
    for (int tries = 0, found = 0; tries < (info_of(rule).cells.least == 0 ? 1 : 60) && found < 2;
         ++tries) {
      Rules more = {random_clue(rule, shape.size(), rng)};
      if (!Puzzle::make(shape, solution, {}, more)) continue;
      rules.push_back(more[0]);
      ++found;
      // Two of these would merge into one that means something else.
      if (rule == Rule::minimum || rule == Rule::maximum) break;
    }
  }
  Grid givens = solution;
  for (Digit& digit : givens) digit = rng.below(100) < percent_given ? digit : kBlank;
  return *Puzzle::make(shape, givens, {}, rules);
}

inline Puzzle generated(Rule variant, Grade grade = Grade::easy, BoxShape shape = {}) {
  return Generator::make({shape, grade, 1, variant})->finish().puzzle;
}

}  // namespace evodoku::test
