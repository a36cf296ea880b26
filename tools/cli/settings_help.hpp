#pragma once

#include <string>
#include <utility>
#include <vector>

#include "problem/settings_table.hpp"

namespace evodoku::cli {

/// A setting's help, with its range and when it applies.
std::string flag_help(const Setting& setting);

/// The text of docs/settings.md.
std::string settings_manual();

/// "onemax, phrase or trap".
std::string other_problems();
/// Each key of an instance, with what it means for which problems.
std::vector<std::pair<std::string, std::string>> instance_flags();

}  // namespace evodoku::cli
