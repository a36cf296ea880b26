#pragma once

#include <cstdint>

#include "base/rng.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// A full, valid grid.
Grid random_solution(BoxShape shape, Rng& rng);

/// A puzzle with exactly one solution. Blanks cells in random order until `givens` are left or no
/// more can go.
Puzzle generate_puzzle(BoxShape shape, std::uint64_t seed, int givens = 0);

}  // namespace evodoku
