#pragma once

#include <string>
#include <vector>

#include "hints/step.hpp"

namespace evodoku::hints {

/// The way to one more digit.
struct Hint {
  /// Where to look, in words and as a unit.
  std::string where{};
  int unit = 0;
  /// Each is needed by a later one, and the last leads to `place`.
  std::vector<Step> steps{};
  Placement place{};
};

/// Whether it does not follow from the rules, so that one more rule could make it wrong.
inline bool is_guess(const Hint& hint) {
  return hint.steps[0].technique == "free choice" || hint.steps[0].technique == "reveal";
}

/// `position` has the player's digits among its givens. It must have a blank, and `solution` must
/// solve it. The solution only spares the search for contradictions where there are none.
Hint find_hint(const Puzzle& position, const Grid& solution);

}  // namespace evodoku::hints
