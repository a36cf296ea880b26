#pragma once

#include <string>
#include <vector>

#include "base/fragment.hpp"

namespace evodoku::cli {

/// Puts the file of any `instance` key in place of its path, as a link has it. "-" is standard
/// input.
Failure load_instance(std::vector<Parameter>& keys);

/// An error that names a line, with that file's path in front.
Error in_instance(Error error, const std::string& path);

}  // namespace evodoku::cli
