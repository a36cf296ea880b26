#pragma once

#include "hints/hint.hpp"

namespace evodoku::hints {

/// The last resort, where no pattern or chain helps. It gives a digit that a search shows to be the
/// only one for its cell, and says that this is no reasoning for a person. Failing that, it says
/// that the digit is a free choice, or that it merely reveals it. `where` is left to the caller.
Hint settle_by_trial(const Board& board, const Grid& solution);

}  // namespace evodoku::hints
