#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/line_kind.hpp"

// The reader's step that decides what a line is, as far as the line alone can tell.

namespace evodoku {

/// Appends what the line holds: one thing, or several puzzles. `folded` is `original` in ASCII.
void classify(std::string_view folded, std::string_view original, std::vector<Line>& found);

/// Sorts a line of cells by how many it has, into a scrap, a filler, a row or a puzzle.
Line by_length(Line row);

/// Whether the word is long and made almost wholly of cell symbols: a puzzle, perhaps damaged.
bool is_puzzle_word(std::string_view word);

/// Whether a heading or key, such as "Solution:" or "[State]", announces digits that are no givens.
bool names_progress(std::string_view label);

/// Whether a column's heading or a key announces a puzzle's name.
bool names_title(std::string_view label);

/// Trimmed, shortened and free of control characters.
std::string as_title(std::string_view text);

}  // namespace evodoku
