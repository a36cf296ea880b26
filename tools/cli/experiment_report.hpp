#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "lab/analysis.hpp"

namespace evodoku::cli {

using Pairs = std::vector<std::pair<int, int>>;

/// The configurations with these names, two by two.
Result<Pairs> find_pairs(const lab::Experiment& experiment, const std::vector<std::string>& names);

/// In Markdown, lined up for a terminal. Without `pairs` the best is compared with each other one.
std::string experiment_report(const lab::Experiment& experiment, const lab::Analysis& analysis,
                              Pairs pairs);

constexpr std::array<std::string_view, 3> kChartFiles = {"fitness.svg", "solved.svg",
                                                         "heat-map.svg"};

Failure write_charts(const std::filesystem::path& folder, const lab::Experiment& experiment,
                     const lab::Analysis& analysis);

}  // namespace evodoku::cli
