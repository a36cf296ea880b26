#pragma once

#include <cstdint>
#include <string_view>

#include "exact/solver.hpp"
#include "run/report.hpp"

// Whether a solved grid is the only answer. A puzzle that lost a given or a rule on its way here
// still gets solved, but most likely not as its setter meant.

namespace evodoku {

/// What is spent on finding a second solution. It settles any 9x9 grid that we have met.
constexpr std::uint64_t kSecondSolutionEffort = 2'000'000;
/// That, or much more where the verdict hangs on it.
std::uint64_t second_solution_effort(const Puzzle& puzzle);

/// For a run that gave up, if the exact solver found no solution either.
constexpr std::string_view kMayHaveNoSolution =
    "There may be no solution: the exact solver could neither find one nor rule one out.";

/// What to say of a solution to a puzzle with so many. Empty for `one`.
std::string_view caveat_for(Solutions solutions, int size);

/// Fills in `solutions` and `note`, if the report is of a solved run.
void note_solutions(Report& report, Solutions solutions, int size);
/// Then takes `solved` back, or explains `no-solution`, where the puzzle's Evidence calls for it.
void weigh_evidence(Report& report, const Puzzle& puzzle, Solutions solutions);
/// Both, after searching for a second solution. Assuming that there is none cannot clear a doubt.
void judge(Report& report, const Puzzle& puzzle, bool assume_unique = false);

}  // namespace evodoku
