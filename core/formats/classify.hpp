#pragma once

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

}  // namespace evodoku
