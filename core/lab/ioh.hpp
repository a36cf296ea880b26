#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lab/experiment.hpp"

namespace evodoku::lab {

constexpr std::string_view kIohCaveat =
    "IOHanalyzer charges a failed run the length of the longest run, so its expected running time "
    "can be larger than Evodoku's.";

/// For IOHanalyzer's import of custom CSV. It lines runs up on their counts of evaluations and
/// takes a gap for "target reached", so every run has a row at every count of its configuration and
/// instance. Past `most_rows`, counts are rounded up to the finest logarithmic grid that fits.
std::string ioh_csv(const Experiment& experiment, std::size_t most_rows = 500'000);

}  // namespace evodoku::lab
