#pragma once

#include <string_view>

#include "sudoku/rules.hpp"

namespace evodoku {

/// A setter's statement of the rules, from the first sentence that these rules may not account for.
/// Empty if there is none. Any word that is not usual for them counts, since a needless warning
/// does less harm than a missed rule.
std::string_view unexplained_prose(std::string_view prose, const Rules& rules);

}  // namespace evodoku
