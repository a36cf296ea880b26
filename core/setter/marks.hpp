#pragma once

#include <bit>

#include "exact/patterns.hpp"
#include "setter/bands.hpp"
#include "sudoku/candidates.hpp"
#include "sudoku/techniques.hpp"

namespace evodoku::setter {

/// The candidates of any grid, in the form of Bands.
class Marks {
 public:
  explicit Marks(const Puzzle& puzzle) : marks_(puzzle) {}

  void place(int cell, int digit) {
    if ((at(cell) & only(digit)) == 0) return marks_.contradict(0);
    if (marks_.placed()[cell] == kBlank) marks_.place(cell, static_cast<Digit>(digit));
  }

  /// A diagonal's hidden singles are among the clues.
  bool settle(Logic logic) {
    deduce(marks_, {naked_singles, hidden_singles, clues});
    if (logic == Logic::locked)
      deduce(marks_, {naked_singles, hidden_singles, clues, locked_candidates});
    if (logic == Logic::pairs)
      deduce(marks_,
             {naked_singles, hidden_singles, clues, locked_candidates, naked_pairs, hidden_pairs});
    return !marks_.contradicted();
  }

  DigitSet at(int cell) const {
    return marks_.placed()[cell] == kBlank ? marks_.at(cell) : only(marks_.placed()[cell]);
  }
  int left() const { return candidates_in(marks_); }

  static int candidates_in(const Candidates& marks) {
    int count = 0;
    for (int cell = 0; cell < marks.geometry().cell_count(); ++cell)
      count += std::popcount(marks.at(cell));
    return count;
  }

 private:
  Candidates marks_;
};

}  // namespace evodoku::setter
