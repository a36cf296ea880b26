#include "setter/measure.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "exact/solver.hpp"

namespace evodoku::setter {
namespace {

/// What being too easy costs, as a share of the cells. Some children that are hard enough must
/// beat a finished puzzle that is not.
int cost_of_ease(const Layout& layout) {
  return 3 * static_cast<int>(layout.order.fixed.size()) / 2;
}

/// Up to `most`, which is also the answer once `effort` runs out.
template <typename M>
int solutions_of(const M& marks, int cells, int most, int& effort) {
  int narrowest = -1;
  for (int cell = 0, fewest = 99; cell < cells && fewest > 2; ++cell) {
    const int count = std::popcount(marks.at(cell));
    if (count > 1 && count < fewest) {
      fewest = count;
      narrowest = cell;
    }
  }
  if (narrowest < 0) return 1;
  int found = 0;
  for (DigitSet rest = marks.at(narrowest); rest != 0 && found < most; rest &= rest - 1) {
    if (--effort < 0) return most;
    M next = marks;
    next.place(narrowest, lowest_digit(rest));
    if (next.settle(Logic::singles)) found += solutions_of(next, cells, most - found, effort);
  }
  return std::min(found, most);
}

Grader graded(const Puzzle& puzzle, int highest_rung) {
  Grader grader(puzzle, highest_rung);
  while (grader.step()) {
  }
  return grader;
}

/// Whether it can be finished by striking out each candidate from which singles lead to a dead end.
bool yields_to_chains(Candidates marks) {
  for (bool struck = true; struck && marks.open_cells() > 0;) {
    struck = false;
    for (int cell = 0; cell < marks.geometry().cell_count(); ++cell) {
      for (DigitSet rest = marks.at(cell); (rest &= marks.at(cell)) != 0; rest &= rest - 1) {
        Candidates supposed = marks;
        supposed.place(cell, lowest_digit(rest));
        deduce(supposed, {naked_singles, hidden_singles});
        if (!supposed.contradicted()) continue;
        struck = marks.eliminate(cell, only(lowest_digit(rest)));
        deduce(marks, {naked_singles, hidden_singles});
      }
    }
  }
  return marks.open_cells() == 0;
}

/// No technique finishes an extreme puzzle, so its solutions are counted. It is near when they are
/// few, though many candidates are left.
template <typename M>
int measure_extreme(const Layout& layout, const M& marks, std::span<const int> genes) {
  constexpr int kMost = 20;
  const auto cells = static_cast<int>(layout.order.fixed.size());
  int effort = 400;
  const int solutions = solutions_of(marks, cells, kMost, effort);
  if (solutions == 0) return layout.hopeless();
  if (solutions == kMost) return cost_of_ease(layout) + std::max(marks.left(), cells);
  const int distance = 4 * solutions + std::max(0, cells - marks.left());
  if (solutions > 1 || marks.left() == 0) return distance;
  const Grader grader = graded(*layout.frame.with(layout.grid_of(genes)), rung_count() - 1);
  return grader.marks().open_cells() > 0 &&
                 (layout.order.need == nullptr || yields_to_chains(grader.marks()))
             ? 0
             : distance;
}

}  // namespace

Layout::Layout(Order from)
    : order(std::move(from)), frame(*order.frame().puzzle()), drawn(order.drawn()) {
  for (const bool in_pattern : {true, false}) {
    for (std::size_t cell = 0; cell < order.fixed.size(); ++cell) {
      if (order.pattern[cell] == in_pattern && order.fixed[cell] == kBlank &&
          (in_pattern || order.extra > 0))
        cells.push_back(static_cast<Cell>(cell));
    }
  }
  const Grade grade = order.grade.value_or(Grade::medium);
  highest = grade == Grade::extreme ? rung_count() : top_rung(grade);
  if (order.grade > Grade::easy) lowest = top_rung(kGrades[static_cast<int>(grade) - 1]) + 1;
  if (order.need != nullptr) lowest = highest = order.need->rung;
  if (grade > Grade::easy)
    logic = highest >= top_rung(Grade::medium) ? Logic::pairs : Logic::locked;
  // A sparse pattern may hold only a hard puzzle. A fuller one should not get one unasked.
  counts = !order.grade && 9 * order.givens() <= 2 * std::ssize(order.fixed);
  if (!order.grade && 4 * order.givens() + 4 > std::ssize(order.fixed)) {
    logic = Logic::locked;
    highest = (*find_need("locked candidates"))->rung;
  }
}

Grid Layout::grid_of(std::span<const int> genes) const {
  Grid grid = order.fixed;
  for (std::size_t gene = 0; gene < genes.size(); ++gene)
    grid[cells[gene]] = static_cast<Digit>(genes[gene]);
  return grid;
}

template <typename M>
int candidates_left(const Layout& layout, M& marks) {
  if (!marks.settle(layout.logic)) return layout.hopeless();
  const int left = marks.left();
  const auto cells = static_cast<int>(layout.order.fixed.size());
  if (!layout.counts || left == 0 || 4 * left > 7 * cells) return left;
  int effort = 200;
  const int solutions = solutions_of(marks, cells, 2, effort);
  return solutions == 0 ? layout.hopeless() : (solutions - 1) * left;
}

template <typename M>
int measure(const Layout& layout, M marks, std::span<const int> genes) {
  int extra = 0;
  for (int gene = 0; gene < std::ssize(genes); ++gene) {
    if (genes[gene] == kBlank && gene < layout.drawn) return layout.hopeless();
    if (genes[gene] == kBlank) continue;
    extra += gene < layout.drawn ? 0 : 1;
    marks.place(layout.cells[gene], genes[gene]);
  }
  if (extra != layout.order.extra) return layout.hopeless();
  const Need* const need = layout.order.need;
  if (need == nullptr && layout.lowest == 0) return candidates_left(layout, marks);

  if (!marks.settle(Logic::singles)) return layout.hopeless();
  const int after_singles = marks.left();
  if (!marks.settle(layout.logic)) return layout.hopeless();
  const int left = marks.left();
  const int ease = cost_of_ease(layout);
  const bool is_easy = layout.order.grade == Grade::easy;
  if (layout.order.grade == Grade::medium && (need == nullptr || need->name == "locked candidates"))
    return left + (left < after_singles ? 0 : ease);
  // The slow techniques are tried only where they might finish it.
  if (left > (is_easy ? 0 : 2 * std::ssize(layout.order.fixed))) return left + ease;
  if (layout.order.grade == Grade::extreme) return measure_extreme(layout, marks, genes);
  if (left == 0 && (layout.order.grade == Grade::hard || (!is_easy && after_singles == 0)))
    return ease;

  const Grader grader = graded(*layout.frame.with(layout.grid_of(genes)), layout.highest);
  if (grader.marks().contradicted()) return layout.hopeless();
  return std::min(Marks::candidates_in(grader.marks()), is_easy ? ease : layout.hopeless()) +
         (grader.hardest_rung() >= layout.lowest ? 0 : ease);
}

template int candidates_left(const Layout& layout, Bands& marks);
template int candidates_left(const Layout& layout, Marks& marks);
template int measure(const Layout& layout, Bands marks, std::span<const int> genes);
template int measure(const Layout& layout, Marks marks, std::span<const int> genes);

bool fills(const Order& order, const Puzzle& puzzle) {
  for (int cell = 0; cell < std::ssize(order.fixed); ++cell) {
    if ((order.pattern[cell] && !puzzle.is_given(cell)) ||
        (order.fixed[cell] != kBlank && order.fixed[cell] != puzzle.givens()[cell]))
      return false;
  }
  if (puzzle.given_count() != order.givens() || count_solutions(puzzle) != Solutions::one)
    return false;
  const Grading grading = grade_of(puzzle);
  return grading.grade == order.grade.value_or(grading.grade) &&
         (order.need == nullptr || grading.grade == Grade::extreme ||
          grading.technique == grading_at(order.need->rung).technique);
}

}  // namespace evodoku::setter
