#pragma once

#include <optional>
#include <string_view>

#include "formats/imported.hpp"
#include "formats/line_kind.hpp"

// Tells which of the formats that state their rules a text is in, and hands it to that one's
// reader.

namespace evodoku {

/// Whether this is the JSON of f-puzzles, SudokuPad or sudoku.coach, or enough of its start.
bool is_foreign_json(std::string_view text);
/// Nothing for any other text.
std::optional<Result<Imported>> read_document(std::string_view text);

/// The same JSON, or SudokuPad's shorthand, packed with lz-string. Other text may follow it.
Result<Imported> read_lz_payload(std::string_view packed);

/// A word that is or holds another program's code, on whatever host. `after` is the rest of its
/// line. Nothing for any other word.
std::optional<Result<Imported>> read_foreign_code(std::string_view word, std::string_view after);

/// Our own form of a variant, from code.hpp. Nothing for any other word.
std::optional<Result<Imported>> read_own_code(std::string_view word);

/// A puzzle or an error.
Line line_of(Result<Imported> imported);

}  // namespace evodoku
