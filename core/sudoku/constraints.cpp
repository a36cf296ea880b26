#include "sudoku/constraints.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

/// A sum counts for how far it is off, which gives evolution a slope, but one must not drown all
/// else.
constexpr int kMostForASum = 10;

// Each returns how many clashes it has.

int faults_of(const Constraints::Group& group, GridView grid) {
  DigitSet seen = 0;
  int filled = 0;
  for (const Cell cell : group.cells) {
    seen |= DigitSet{1} << grid[cell];
    filled += grid[cell] != kBlank ? 1 : 0;
  }
  return group.implied ? 0 : filled - std::popcount(seen >> 1);
}

int faults_of(const Constraints::Pair& pair, const Constraints& all, GridView grid) {
  const Digit a = grid[pair.cells[0]];
  const Digit b = grid[pair.cells[1]];
  return a != kBlank && b != kBlank && (all.relations[pair.relation][a - 1] & only(b)) == 0 ? 1 : 0;
}

int faults_of(const Constraints::Sum& sum, GridView grid) {
  int over = -sum.total;
  bool may_rise = false;
  bool may_fall = false;
  for (const auto [cell, weight] : sum.terms) {
    over += weight * std::max<int>(grid[cell], 1);
    (weight > 0 ? may_rise : may_fall) |= grid[cell] == kBlank;
  }
  return (over < 0 && !may_rise) || (over > 0 && !may_fall) ? std::min(std::abs(over), kMostForASum)
                                                            : 0;
}

int faults_of(const Constraints::Choice& choice, GridView grid) {
  const auto fits = [&](Cell cell, DigitSet digits) {
    return grid[cell] == kBlank || (digits & only(grid[cell])) != 0;
  };
  const auto width = std::ssize(choice.cells);
  for (auto at = choice.cases.begin(); at != choice.cases.end(); at += width) {
    if (std::equal(choice.cells.begin(), choice.cells.end(), at, fits)) return 0;
  }
  return 1;
}

}  // namespace

Constraints Builder::constraints_of(const Geometry& geometry) {
  Builder builder(geometry);
  for (const Clue& clue : geometry.rules()) {
    info_of(clue.rule).build(clue, builder);
    ++builder.clue_;
  }
  return std::move(builder.made_);
}

int Builder::size() const { return geometry_->size(); }

std::span<const Cell> Builder::box(int index) const {
  return geometry_->unit(geometry_->unit_index(UnitKind::box, index));
}

bool Builder::share_a_unit(Cell a, Cell b) const { return geometry_->share_a_unit(a, b); }

std::vector<std::array<Cell, 2>> Builder::pairs_apart(int short_way, int long_way) const {
  std::vector<std::array<Cell, 2>> pairs;
  const int side = size();
  for (int a = 0; a < side * side; ++a) {
    for (int b = a + 1; b < std::min(side * side, a + long_way * (side + 1) + 1); ++b) {
      const int down = b / side - a / side;
      const int across = std::abs(b % side - a % side);
      if (std::min(down, across) == short_way && std::max(down, across) == long_way)
        pairs.push_back({static_cast<Cell>(a), static_cast<Cell>(b)});
    }
  }
  return pairs;
}

int Builder::relation(const Test& test) {
  std::array<Constraints::Relation, 2> both{};
  for (int a = 1; a <= size(); ++a) {
    for (int b = 1; b <= size(); ++b) {
      if (!test(a, b)) continue;
      both[0][a - 1] |= only(b);
      both[1][b - 1] |= only(a);
    }
  }
  made_.relations.insert(made_.relations.end(), both.begin(), both.end());
  return static_cast<int>(made_.relations.size()) - 2;
}

void Builder::add_up(const std::vector<Term>& terms, int total) {
  Constraints::Sum sum = {clue_, {}, total};
  for (const Term& term : terms) {
    const auto same = std::ranges::find(sum.terms, term.cell, &Term::cell);
    if (same == sum.terms.end()) {
      sum.terms.push_back(term);
    } else {
      same->weight += term.weight;
    }
  }
  std::erase_if(sum.terms, [](const Term& term) { return term.weight == 0; });
  made_.sums.push_back(std::move(sum));
}

int count_faults(const Constraints& constraints, GridView grid) {
  int count = 0;
  for (const auto& group : constraints.groups) count += faults_of(group, grid);
  for (const auto& pair : constraints.pairs) count += faults_of(pair, constraints, grid);
  for (const auto& sum : constraints.sums) count += faults_of(sum, grid);
  for (const auto& choice : constraints.choices) count += faults_of(choice, grid);
  return count;
}

std::vector<Fault> find_faults(const Constraints& constraints, GridView grid) {
  std::vector<Fault> faults;
  const auto note = [&](int count, int clue, std::vector<Cell> cells) {
    std::erase_if(cells, [&](Cell cell) { return grid[cell] == kBlank; });
    if (count > 0) faults.push_back({clue, std::move(cells), count});
  };
  for (const auto& group : constraints.groups) {
    if (faults_of(group, grid) == 0) continue;
    std::vector<Cell> repeats = group.cells;
    std::erase_if(repeats, [&](Cell cell) {
      return std::ranges::count(group.cells, grid[cell], [&](Cell each) { return grid[each]; }) ==
             1;
    });
    note(faults_of(group, grid), group.clue, std::move(repeats));
  }
  for (const auto& pair : constraints.pairs) {
    if (faults_of(pair, constraints, grid) > 0) note(1, pair.clue, {pair.cells[0], pair.cells[1]});
  }
  for (const auto& sum : constraints.sums) {
    std::vector<Cell> cells(sum.terms.size());
    std::ranges::transform(sum.terms, cells.begin(), &Term::cell);
    note(faults_of(sum, grid), sum.clue, std::move(cells));
  }
  for (const auto& choice : constraints.choices)
    note(faults_of(choice, grid), choice.clue, choice.cells);
  return faults;
}

}  // namespace evodoku
