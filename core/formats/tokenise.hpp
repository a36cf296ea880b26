#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/line_kind.hpp"

// The reader's step from the text of a line, already folded to ASCII, to cells.

namespace evodoku {

/// One cell a character.
Tokens tokenise_symbols(std::string_view word);

/// The cell that a whole field or word stands for: a symbol, a number, nothing, "null" or the like.
std::optional<Token> tokenise_field(std::string_view field);

/// The cells of a line that is made of cells and frames; a `scrap` if they could as
/// well be a word; otherwise a line of kind `text`.
Line tokenise_row(std::string_view text);

/// Splits at the first of tab, semicolon and comma that occurs, minding and removing quotes.
std::vector<std::string_view> split_record(std::string_view text);

}  // namespace evodoku
