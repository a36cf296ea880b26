#pragma once

#include <vector>

#include "sudoku/misgiving.hpp"
#include "sudoku/rules.hpp"
#include "vision/cages.hpp"

namespace evodoku::vision {

/// One way of reading a killer's sums.
struct Killer {
  Rules rules;
  /// What is in doubt even if the puzzle has one solution, and what is only if it has not.
  Misgivings misgivings;
  Misgivings unconfirmed;
  /// Whether only a puzzle with one solution is reason to take it so.
  bool is_guess = false;
};

/// The likeliest first. Where the cages fill the grid, their sums must make its total, and an
/// unsure one may give way to a second guess. If there are no cages, there is one reading with no
/// rules.
std::vector<Killer> readings_of(const std::vector<Cages>& ways, int size);

}  // namespace evodoku::vision
