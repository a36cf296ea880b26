#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/experiment.hpp"

// A trial as text, apart from any plan: how a worker reports one, and how the browser keeps it.
// docs/formats.md specifies it.

namespace evodoku::lab {

std::string_view to_string(Ending ending);
/// "1:170 3:181": at work 1 the best score became 170.
std::string improvements_text(const Trial& trial);

/// Ending, work, evaluations, generations, digest and improvements.
using Outcome = std::array<std::string_view, 6>;
/// Nothing unless they are well formed and agree with each other. It is not `computed`.
std::optional<Trial> parse_outcome(const Outcome& fields, const Objective& objective);

std::string to_record(const Trial& trial);
/// Its index is left at 0. Only one with its time was computed.
std::optional<Trial> parse_record(std::string_view record, const Objective& objective);

/// Equal for configurations that make the same runs.
std::string settings_name(const SettingsTable& table, const Configuration& configuration);
/// For each trial of the first seed, a name that stands for its settings and its instance in any
/// plan. The budget has no part in it: a run that ends sooner is the same under a larger one.
std::vector<std::string> cell_names(const Experiment& experiment);

}  // namespace evodoku::lab
