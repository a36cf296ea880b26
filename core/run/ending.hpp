#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "run/run.hpp"

// How a solved run of one grid passes from one thread to another, which need not then repeat it.

namespace evodoku {

std::string write_ending(const Run& run);
/// The run as it ended. Nothing if the text is damaged or its grid is no solution.
std::optional<Run> read_ending(const RunSpec& spec, std::string_view text);

}  // namespace evodoku
