#pragma once

#include <vector>

#include "hints/step.hpp"

namespace evodoku::hints {

/// What a variant's clues rule out, each taken alone. With `leftovers`, what the rule of 45 does.
std::vector<Step> find_clue_steps(const Board& board, bool leftovers);

}  // namespace evodoku::hints
