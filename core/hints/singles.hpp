#pragma once

#include <vector>

#include "hints/step.hpp"

namespace evodoku::hints {

/// A step that ends in a digit.
struct Single {
  Placement place;
  /// As in Inference.
  int unit = -1;
};

/// All that there are, those easiest to see first.
std::vector<Single> find_singles(const Candidates& marks);

/// The absences that it rests on.
std::vector<Marks> premises_of(const Geometry& geometry, const Single& single);

/// Its words name the digit or the cell, and leave the other to be found. `after_others` says that
/// it needs the steps before it.
Step explain(const Board& board, const Single& single, bool after_others);

}  // namespace evodoku::hints
