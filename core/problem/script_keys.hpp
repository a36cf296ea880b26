#pragma once

#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "base/result.hpp"
#include "problem/problem.hpp"
#include "script/script.hpp"

// A script in a link.

namespace evodoku {

/// From the values of `script` and `python`.
Result<Script> unpack_script(const Problem& problem, std::string_view packed,
                             std::string_view python = "");

/// Those keys, or none. `python` comes first, so a link that is cut short cannot lose it alone.
void add_script_keys(const Script& script, std::vector<Parameter>& keys);

/// Likewise, but a problem's own text is in its keys already.
void add_script_keys(const Script& script, const Problem& problem, std::vector<Parameter>& keys);

}  // namespace evodoku
