#pragma once

#include <string_view>

#include "formats/imported.hpp"

namespace evodoku {

/// Whether the word starts like a string of version B: a type, the size and a B, as in "X9B".
bool is_version_b(std::string_view word);
Result<Imported> read_version_b(std::string_view code);

/// `board` is the value of "bd", and `address` all that follows the host. In links older than
/// version B, the page's name and the other parameters give the rules.
Result<Imported> read_sudokuwiki(std::string_view board, std::string_view address);

}  // namespace evodoku
