#pragma once

#include <initializer_list>

#include "sudoku/candidates.hpp"

// Deductions that a person would make. None guesses, so each keeps every solution.
// Each makes one pass over the grid and returns whether it changed anything.

namespace evodoku {

using Technique = bool (*)(Candidates&);

/// A cell with one candidate takes it.
bool naked_singles(Candidates& marks);

/// A digit with one possible cell in a unit goes there.
bool hidden_singles(Candidates& marks);

/// Where a box and a line cross, a digit that one of them has nowhere else leaves the other.
bool locked_candidates(Candidates& marks);

/// All that a variant's clues show, each taken alone. Plain Sudoku has none.
bool clues(Candidates& marks);
/// The same, with what sums leave over of a unit's total: the rule of 45.
bool clues_and_leftovers(Candidates& marks);

/// Applies the techniques until none helps, always trying the earliest first.
void deduce(Candidates& marks, std::initializer_list<Technique> techniques);

}  // namespace evodoku
