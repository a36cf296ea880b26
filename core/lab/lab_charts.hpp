#pragma once

#include <optional>
#include <span>
#include <vector>

#include "charts/chart.hpp"
#include "lab/analysis.hpp"

namespace evodoku::lab {

/// More lines than this cannot be told apart.
constexpr int kMostLines = 6;

/// Best first: those needed and, as far as there is room, the latest of those chosen or else a
/// spread from the best to the worst.
std::vector<int> lines_to_chart(const Analysis& analysis, std::span<const int> needed = {},
                                const std::optional<std::vector<int>>& chosen = std::nullopt);

/// The colour and stroke of one of these lines. They follow the plan's order, so that they stay as
/// the ranking changes.
Series line_style(std::span<const int> lines, int configuration);

/// The median of the best fitness so far, with a band between the quartiles.
Chart median_fitness_chart(const Experiment& experiment, const Analysis& analysis,
                           std::span<const int> configurations);
/// The mean of the best so far, with a band of one standard deviation each way.
Chart generations_chart(const Experiment& experiment, const Analysis& analysis,
                        std::span<const int> configurations);
Chart mean_fitness_chart(const Experiment& experiment, const Analysis& analysis,
                         std::span<const int> configurations);
Chart diversity_chart(const Experiment& experiment, const Analysis& analysis,
                      std::span<const int> configurations);
Chart solved_chart(const Experiment& experiment, const Analysis& analysis,
                   std::span<const int> configurations);

}  // namespace evodoku::lab
