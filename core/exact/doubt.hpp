#pragma once

#include "base/result.hpp"
#include "exact/solver.hpp"
#include "sudoku/puzzle.hpp"

// Whether a puzzle's rules were all read, going by its Evidence and the count of its solutions. A
// lost rule leaves several, and a misread one mostly none. So one solution, or the setter's, clears
// whatever the text says.

namespace evodoku {

bool has_setters_answer(const Puzzle& puzzle);

/// Whether doubt_about_answer() depends on the count.
bool needs_counting(const Puzzle& puzzle);

/// Why a grid that keeps the rules as they were read must not be called the solution, if it must
/// not.
Failure doubt_about_answer(const Puzzle& puzzle, GridView grid, Solutions solutions);

/// What to tell of a puzzle before anyone has an answer. The solver must have finished.
Failure doubt_about_puzzle(const Puzzle& puzzle, const ExactSolver& solver);

/// What may be why it has no solution.
Failure doubt_about_no_solution(const Puzzle& puzzle);

}  // namespace evodoku
