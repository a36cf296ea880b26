#pragma once

#include "charts/chart.hpp"
#include "run/history.hpp"
#include "run/run.hpp"

// The screen and the exported files are drawn from these same values.

namespace evodoku {

/// Best, mean and worst by generation, with restarts and the run's edits marked.
Chart fitness_chart(const Run& run, const History& history, const History& ghost = {});
/// What is wrong with the fittest grid, whatever its fitness: its clashes or else its gaps.
Chart faults_chart(const Run& run, const History& history, const History& ghost = {});
Chart diversity_chart(const Run& run, const History& history, const History& ghost = {});

/// Whether its grids have unfilled cells in place of clashes, as under local search on a large
/// grid.
bool leaves_gaps(const Run& run);

}  // namespace evodoku
