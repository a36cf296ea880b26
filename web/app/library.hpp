#pragma once

#include <span>
#include <string>

#include "sudoku/puzzle.hpp"

namespace evodoku {

struct LibraryPuzzle {
  Puzzle puzzle;
  std::string name;
  std::string grade;
  std::string note;
};

/// The built-in puzzles of assets/puzzles.txt.
std::span<const LibraryPuzzle> library();
/// Without the cost of reading the others, as the page starts.
LibraryPuzzle first_of_library();

/// "9×9".
std::string size_in_words(int size);

}  // namespace evodoku
