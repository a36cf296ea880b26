#pragma once

#include <array>
#include <string>

#include "sudoku/puzzle.hpp"

// What a grid's score is made of.

namespace evodoku {

/// The score's parts from rows, from columns and from boxes.
std::array<int, 3> score_by_kind(const Geometry& geometry, GridView grid);

/// "Rows 81 + columns 70 + boxes 75 - killer 3 = 223", with a term for each rule of a variant.
std::string score_in_words(const Geometry& geometry, GridView grid);

/// "Column 4 has 7 different digits: 3 and 8 are repeated, and 1 and 5 are missing."
std::string unit_in_words(const Puzzle& puzzle, GridView grid, int unit);

}  // namespace evodoku
