#pragma once

#include "solving/layout.hpp"
#include "solving/settings.hpp"
#include "sudoku/candidates.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// What follows from the givens alone, with no guess and no evolved digit. Not for a large grid.
Candidates propagate(const Puzzle& puzzle, Propagation propagation);

/// After the propagation that the settings imply, at any size.
Layout make_layout(const Puzzle& puzzle, const Settings& settings);

}  // namespace evodoku
