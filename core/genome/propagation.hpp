#pragma once

#include "genome/layout.hpp"
#include "genome/settings.hpp"
#include "sudoku/candidates.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// The propagation that these settings imply: smart-square mutation brings its own.
Propagation propagation_of(const Settings& settings);

/// What follows from the givens alone, with no guess and no evolved digit. Not for a large grid.
Candidates propagate(const Puzzle& puzzle, Propagation propagation);

/// After the propagation that the settings imply, at any size.
Layout make_layout(const Puzzle& puzzle, const Settings& settings);

}  // namespace evodoku
