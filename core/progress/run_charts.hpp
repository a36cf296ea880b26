#pragma once

#include "charts/chart.hpp"
#include "run/history.hpp"
#include "run/run.hpp"

// The screen and the exported files are drawn from these same values.

namespace evodoku {

/// Best, mean and worst by generation, with restarts and the run's edits marked.
Chart fitness_chart(const Run& run, const History& history, const History& ghost = {});
/// What is wrong with the fittest, whatever its fitness. Its space must have a kind of flaw.
Chart flaws_chart(const Run& run, const History& history, const History& ghost = {});
Chart diversity_chart(const Run& run, const History& history, const History& ghost = {});

/// Whether local search leaves the second kind of flaw in place of the first.
bool leaves_gaps(const Run& run);

}  // namespace evodoku
