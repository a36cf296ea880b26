#pragma once

#include <optional>
#include <string_view>

#include "problem/problem.hpp"

// The results of Moraglio, Togelius and Lucas, "Product Geometric Crossover for the Sudoku Puzzle"
// (CEC 2006), to stand beside ours. Nothing is computed from them.

namespace evodoku::lab {

constexpr int kPaperRuns = 30;

constexpr std::string_view kPaperCaveat =
    "The paper's five grids were not published, and ours only have the same labels. Compare the "
    "order of the operators, not the numbers.";

/// How many runs the paper solved, if these settings are among its own and the instance is one of
/// the standard five.
std::optional<int> solved_in_paper(const Settings& settings, const AnyProblem& problem);

}  // namespace evodoku::lab
