#pragma once

#include <cstdint>
#include <span>

#include "ga/setup.hpp"

// Bit strings, one bit to a byte. The crossovers of crossover.hpp work on them too.

namespace evodoku::ga {

using Bit = std::uint8_t;

void random_bits(std::span<Bit> bits, Rng& rng);
int count_ones(std::span<const Bit> bits);

/// Each bit flips with this chance.
Mutation<Bit> flip(Rate rate);

/// The same children as uniform() gives, sixteen bits at a time.
void uniform_bits(std::span<const Bit> a, std::span<const Bit> b, std::span<Bit> child,
                  Context& context);

/// Up to 32 bits as a number, the highest first. In Gray code, consecutive numbers differ in one
/// bit.
std::uint32_t from_binary(std::span<const Bit> bits);
std::uint32_t from_gray(std::span<const Bit> bits);

}  // namespace evodoku::ga
