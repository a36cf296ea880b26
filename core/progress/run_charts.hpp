#pragma once

#include <string>

#include "charts/chart.hpp"
#include "run/history.hpp"
#include "settings/spec.hpp"

namespace evodoku {

/// A score as the run's preset shows it: the score itself, or the block GA's cost.
double shown_score(const RunSpec& spec, double score);
/// "fitness 239 of 243", "cost 8".
std::string score_in_words(const RunSpec& spec, double score);

/// Best, mean and worst by generation, with restarts marked.
Chart fitness_chart(const RunSpec& spec, const History& history, const History& ghost = {});
Chart diversity_chart(const History& history, const History& ghost = {});

}  // namespace evodoku
