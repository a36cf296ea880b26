#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/line_kind.hpp"

// The reader's step from the text of a line, already folded to ASCII, to cells.

namespace evodoku {

/// One cell a character.
Tokens tokenise_symbols(std::string_view word);

/// The cell that a whole field or word stands for: a symbol, a number, nothing, "null" or the like.
std::optional<Token> tokenise_field(std::string_view field);

/// Whether the cells are digits and one letter, which comes more than once.
bool has_letter_for_blanks(const Tokens& cells);

/// The cells of a line that is made of cells and frames; a `scrap` if they could as
/// well be a word; otherwise a line of kind `text`.
Line tokenise_row(std::string_view text);

/// The fields of a record of CSV that holds cells, each in its plain form.
std::vector<std::string> cell_fields(std::string_view text, char separator);

}  // namespace evodoku
