#pragma once

#include <optional>
#include <string_view>

#include "formats/line_kind.hpp"

namespace evodoku {

/// Reads a word that is another Sudoku site's address or code: the puzzle in it, or why there is
/// none. Nothing for any other word. `after` is the rest of its line. No link is ever fetched.
std::optional<Line> read_site_link(std::string_view word, std::string_view after);

}  // namespace evodoku
