#pragma once

#include <string>

#include "base/result.hpp"
#include "script/script.hpp"

namespace evodoku::cli {

/// Empty for an empty path. One that would take no part in a run is an error.
Result<Script> read_script(const std::string& path);

}  // namespace evodoku::cli
