#pragma once

#include <vector>

#include "hints/step.hpp"

namespace evodoku::hints {

/// Every use of the simplest of the grader's techniques that rules out a candidate.
std::vector<Step> find_eliminations(const Board& board);

}  // namespace evodoku::hints
