#pragma once

#include <cstdint>
#include <span>

#include "solving/layout.hpp"

// Faster 9x9 versions of the two functions in which a run spends its time. They add nothing to the
// algorithm: tests hold them equal to the plain versions in fitness.cpp and crossover.cpp.

namespace evodoku::kernels {

int score_9x9(GenomeView genome, Encoding encoding);

/// Multicycle crossover of all nine units, with one word of coins for each.
void multicycle_9x9(GenomeView a, GenomeView b, std::span<const std::uint32_t> coins, Genome child);

}  // namespace evodoku::kernels
