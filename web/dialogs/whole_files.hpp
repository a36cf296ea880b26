#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "app/app.hpp"

// Files that are not for the puzzle reader: code, and hand-ins. `name` is empty for pasted text.

namespace evodoku {

/// The most bytes to read of it. 0 if it is neither.
std::size_t longest_whole(const App& app, std::string_view name);

void import_whole(App& app, const std::string& name, const std::string& bytes);

}  // namespace evodoku
