#pragma once

#include "sudoku/puzzle.hpp"

namespace evodoku {

/// A full grid with 60% of its cells blanked at random, as the literature makes them. It has many
/// solutions.
Puzzle large_sample(BoxShape shape);

}  // namespace evodoku
