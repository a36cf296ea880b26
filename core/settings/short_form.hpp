#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "settings/spec.hpp"

// A second configuration within a link, such as a race's rival.

namespace evodoku {

/// A preset, and how the settings that apply differ from its values:
/// "geometric,crossover:none".
std::string write_short_form(const RunSpec& spec);
/// It names no revision, and so is read as of the first. It runs on the same problem with the same
/// seed. Adds a warning for a setting that has no effect.
Result<RunSpec> parse_short_form(std::string_view text, const RunSpec& beside,
                                 std::vector<std::string>& warnings);

}  // namespace evodoku
