#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "run/history.hpp"
#include "run/run.hpp"

// How a solved run of one individual passes from one thread to another, which need not then repeat
// it.

namespace evodoku {

struct EndedRun {
  Run run;
  History history;
};

/// Runs it. Empty unless that solves the problem.
std::string ending_of(const RunSpec& spec);
/// Nothing if the text is damaged or its genome is no solution.
std::optional<EndedRun> read_ending(const RunSpec& spec, std::string_view text);

}  // namespace evodoku
