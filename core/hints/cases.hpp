#pragma once

#include "hints/hint.hpp"

namespace evodoku::hints {

/// The last resort. It rules out all but one digit of some cell by the smallest search that it
/// finds. Failing that, it says that the digit is a free choice, or that it merely reveals it.
/// `where` is left to the caller.
Hint settle_by_cases(const Board& board, const Grid& solution);

}  // namespace evodoku::hints
