#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/rng.hpp"
#include "ga/crossover.hpp"
#include "ga/notes.hpp"
#include "solving/layout.hpp"

// A crossover has two steps: its random choices are drawn, and then a function builds the child
// from them. So a test can set the choices, and an observer can be told them.

namespace evodoku {

constexpr int kCoinsInAWord = 32;

/// Each crossover uses one of these fields.
struct CrossoverChoices {
  /// For each unit, a coin for each position. A set bit means "from the second parent". Further
  /// words of a long unit follow those of all the units.
  std::array<std::uint32_t, 3UL * kMaxLargeSize> coins{};
  /// For each unit, a stretch of its positions.
  std::array<ga::Segment, kMaxLargeSize> sections{};
  /// A stretch of the whole genome.
  ga::Segment stretch;
  /// A coin for each unit.
  WideSet unit_coins{};

  WideSet coins_of(int unit, int size) const {
    if (size <= kCoinsInAWord) return {coins[unit]};
    return {coins[unit] | std::uint64_t{coins[size + unit]} << kCoinsInAWord,
            coins[2 * size + unit]};
  }
};

/// Which choices a crossover needs. `cycles` are coins, and a `cut` is a stretch between units.
enum class Drawn : std::uint8_t { nothing, coins, cycles, sections, stretch, cut, unit_coins };

void draw_choices(Drawn drawn, int size, Rng& rng, CrossoverChoices& choices);

struct Parents {
  GenomeView a;
  GenomeView b;
  int size;  // Genes in a unit.
};

/// Writes down what the choices were, and what they meant for each gene of this child.
void note_choices(Drawn drawn, const CrossoverChoices& choices, const Layout& layout,
                  const Parents& parents, GenomeView child, ga::Notes& notes);

}  // namespace evodoku
