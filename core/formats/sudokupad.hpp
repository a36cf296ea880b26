#pragma once

#include <string>
#include <string_view>

#include "formats/imported.hpp"
#include "formats/json.hpp"

// SudokuPad's own format. It states few rules: thermometers, dots and the like are only drawings.

namespace evodoku {

Result<Imported> read_sudokupad(const Json& root);

/// The JSON that its shorthand stands for.
std::string expand_shorthand(std::string_view text);

}  // namespace evodoku
