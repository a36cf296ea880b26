#pragma once

#include <cstdint>
#include <vector>

#include "hints/step.hpp"

namespace evodoku::hints {

/// How much a reader must hold in their head to follow a step.
enum class Strain : std::uint8_t { one_subtraction, few_sums, few_cells_left_over, any };

/// What a variant's clues rule out, each taken alone, and what the rule of 45 does: the steps of
/// just this strain.
std::vector<Step> find_clue_steps(const Board& board, Strain strain);

}  // namespace evodoku::hints
