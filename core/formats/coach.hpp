#pragma once

#include <string>
#include <string_view>

#include "formats/imported.hpp"
#include "formats/json.hpp"

// The format of sudoku.coach, version 7.

namespace evodoku {

constexpr std::string_view kCoachPrefix = "SCv7_32_";

/// The JSON in what follows the prefix: base 32, of zlib. It ends where base 32 does.
Result<std::string> unpack_coach(std::string_view code);

Result<Imported> read_coach(const Json& root);

}  // namespace evodoku
