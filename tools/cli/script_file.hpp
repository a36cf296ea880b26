#pragma once

#include <string>
#include <vector>

#include "base/fragment.hpp"
#include "base/result.hpp"

namespace evodoku::cli {

/// Its text, which is not yet known to run.
Result<std::string> read_script(const std::string& path);

/// Whether a PROBLEM is a file of Python, and not a name or a link.
bool names_script(const std::string& problem);

/// The keys of the problem that the file defines.
Result<std::vector<Parameter>> read_own_problem(const std::string& path);

/// With the file's name before it, if it blames a line.
Error in_script(Error error, const std::string& path);

}  // namespace evodoku::cli
