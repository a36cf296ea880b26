#pragma once

#include <string>
#include <string_view>

#include "script/script.hpp"

namespace evodoku {

/// The source with one function of `examples` at its end, and the imports which that needs.
std::string with_example(std::string_view source, std::string_view examples, Part part);

/// Whether the text has a `def` for it, whether or not it would run.
bool mentions(std::string_view source, Part part);

}  // namespace evodoku
