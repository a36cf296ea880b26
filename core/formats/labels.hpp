#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The words around a puzzle: titles, comments, headings and rows' labels.

namespace evodoku {

/// Where a comment starts, or npos. The "//" of an address starts none.
std::size_t comment_start(std::string_view text);

/// What the line's comment says, if it could be a title.
std::string comment_title(std::string_view original);

/// The value of an XML attribute or element that names a puzzle.
std::string markup_title(std::string_view text);

/// Removes a leading "r1", "Row 1:", "1:" or "A)".
std::string_view without_row_label(std::string_view text);

/// Whether a heading or key, such as "Solution:" or "[State]", announces digits that are no givens.
bool names_progress(std::string_view label);

/// Whether those digits are a player's.
bool names_entries(std::string_view label);
/// Whether a column's heading or a key announces a puzzle's name.
bool names_title(std::string_view label);

/// Whether a column's heading announces the puzzles themselves.
bool names_puzzle(std::string_view label);

/// Whether the line is one of those that qqwing prints after a puzzle.
bool is_statistic(std::string_view line);

/// Where a last word in brackets starts, as in "[hard]", or npos.
std::size_t note_start(std::string_view text);

/// Trimmed, shortened and free of control characters.
std::string as_line(std::string_view text, std::size_t longest);
inline std::string as_title(std::string_view text) { return as_line(text, 200); }

}  // namespace evodoku
