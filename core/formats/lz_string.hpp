#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"

// The base-64 form of lz-string, which f-puzzles and SudokuPad links use.

namespace evodoku {

/// Ignores what follows the end, and takes a space for a '+'. It fails where the text is damaged or
/// cut short, or would have more than `most` characters.
Result<std::string> unpack_lz_string(std::string_view packed, std::size_t most);

std::string pack_lz_string(std::string_view text);

}  // namespace evodoku
