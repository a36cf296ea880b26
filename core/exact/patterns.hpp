#pragma once

#include "sudoku/candidates.hpp"

// The techniques that only grading needs. Like those of sudoku/techniques.hpp, each makes one pass,
// keeps every solution and returns whether it changed anything.

namespace evodoku {

/// Two or three cells of a unit with as many digits between them take those from the other cells.
bool naked_pairs(Candidates& marks);
bool naked_triples(Candidates& marks);

/// Two or three digits of a unit with as many cells between them leave room there for no other.
bool hidden_pairs(Candidates& marks);
bool hidden_triples(Candidates& marks);

/// A digit that two or three rows confine to as many columns leaves the rest of those columns;
/// likewise with rows and columns exchanged.
bool x_wings(Candidates& marks);
bool swordfish(Candidates& marks);

/// A cell {x, y} that sees cells {x, z} and {y, z} takes z from every cell that sees both.
bool xy_wings(Candidates& marks);

}  // namespace evodoku
