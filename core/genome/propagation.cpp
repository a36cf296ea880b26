#include "genome/propagation.hpp"

#include "sudoku/techniques.hpp"

namespace evodoku {

Propagation propagation_of(const Settings& settings) {
  const bool implied =
      settings.mutation == Mutation::smart_square && settings.propagation == Propagation::none;
  return implied ? Propagation::naked_singles : settings.propagation;
}

Candidates propagate(const Puzzle& puzzle, Propagation propagation) {
  Candidates marks(puzzle);
  switch (propagation) {
    case Propagation::none: break;
    case Propagation::naked_singles: deduce(marks, {naked_singles}); break;
    case Propagation::singles: deduce(marks, {naked_singles, hidden_singles, clues}); break;
    case Propagation::locked:
      deduce(marks, {naked_singles, hidden_singles, clues_and_leftovers, locked_candidates});
      break;
  }
  return marks;
}

}  // namespace evodoku
