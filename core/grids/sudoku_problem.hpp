#pragma once

#include "problem/problem.hpp"
#include "sudoku/puzzle.hpp"

// Sudoku up to 25x25 is one kind of problem, and a larger grid another. Their links and settings
// are alike.

namespace evodoku {

const ProblemKind& sudoku_kind();

AnyProblem problem_of(const Puzzle& puzzle);
/// Null for any other problem.
const Puzzle* puzzle_in(const Problem& problem);

}  // namespace evodoku
