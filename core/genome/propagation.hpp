#pragma once

#include "genome/settings.hpp"
#include "sudoku/candidates.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// The propagation that these settings imply: smart-square mutation brings its own.
Propagation propagation_of(const Settings& settings);

/// What follows from the givens alone, with no guess and no evolved digit.
Candidates propagate(const Puzzle& puzzle, Propagation propagation);

}  // namespace evodoku
