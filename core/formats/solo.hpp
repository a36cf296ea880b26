#pragma once

#include <optional>
#include <string_view>

#include "formats/imported.hpp"

namespace evodoku {

/// Reads a game ID of Simon Tatham's Solo, such as "3x3:9b3_7e...". Nothing for any other word.
std::optional<Result<Imported>> read_solo(std::string_view id);

// Its saved games, as a Passage.
bool extends_solo_save(const TextLines& lines, std::string_view line);
std::optional<Result<Imported>> read_solo_save(const TextLines& text);

}  // namespace evodoku
