#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "settings/spec.hpp"

// A second configuration within a link, such as a race's rival.

namespace evodoku {

/// A preset, and how the settings that apply differ from its first values, which never change:
/// "geometric,crossover:none".
std::string write_short_form(const RunSpec& spec);
/// It runs on the same puzzle with the same seed. Adds a warning for a setting that has no effect.
Result<RunSpec> parse_short_form(std::string_view text, const RunSpec& beside,
                                 std::vector<std::string>& warnings);

}  // namespace evodoku
