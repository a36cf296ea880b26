#pragma once

#include "charts/chart.hpp"
#include "run/history.hpp"
#include "run/run.hpp"

namespace evodoku {

/// Best, mean and worst by generation, with restarts and the run's edits marked.
Chart fitness_chart(const Run& run, const History& history, const History& ghost = {});
/// For a run whose fitness may mislead.
Chart clashes_chart(const Run& run, const History& history, const History& ghost = {});
/// For local search on a large grid, which leaves gaps in place of clashes.
Chart gaps_chart(const Run& run, const History& history, const History& ghost);
Chart diversity_chart(const Run& run, const History& history, const History& ghost = {});

}  // namespace evodoku
