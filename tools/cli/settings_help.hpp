#pragma once

#include <string>

#include "settings/settings_table.hpp"

namespace evodoku::cli {

/// A setting's help, with its range and when it applies.
std::string flag_help(const Setting& setting);

/// The text of docs/settings.md.
std::string settings_manual();

}  // namespace evodoku::cli
