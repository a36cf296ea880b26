#pragma once

#include <span>
#include <vector>

#include "sudoku/sheet.hpp"
#include "vision/network.hpp"

namespace evodoku::vision {

struct Transcript {
  Sheet sheet;
  /// Cells for a person to compare with the picture, in order.
  std::vector<int> doubtful;
  /// Whether the givens have just one solution.
  bool sound = false;
};

/// Takes the likeliest digits, and checks them by the rules. It may prefer a second guess for an
/// unsure cell, which then stays doubtful. It never changes a sure one.
Transcript transcribe(BoxShape shape, std::span<const Opinion> opinions,
                      std::span<const float> players);

}  // namespace evodoku::vision
