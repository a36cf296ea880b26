#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace evodoku {

/// Unpacks the base-64 form of lz-string, which f-puzzles and SudokuPad links use. It gives what it
/// has so far where the text is damaged or cut short, or on reaching `most` characters.
std::string unpack_lz_string(std::string_view packed, std::size_t most);

}  // namespace evodoku
