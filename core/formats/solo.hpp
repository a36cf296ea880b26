#pragma once

#include <optional>
#include <string_view>

#include "formats/imported.hpp"

namespace evodoku {

/// Reads a game ID of Simon Tatham's Solo, such as "3x3:9b3_7e...". Nothing for any other word.
std::optional<Result<Imported>> read_solo(std::string_view id);

}  // namespace evodoku
