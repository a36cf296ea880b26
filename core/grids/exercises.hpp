#pragma once

#include <span>

#include "problem/problem.hpp"

namespace evodoku {

/// On a 9x9 whose rows are permutations.
std::span<const Exercise> sudoku_exercises();

}  // namespace evodoku
