#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/rng.hpp"
#include "ga/layout.hpp"
#include "ga/settings.hpp"

// A crossover has two steps: its random choices are drawn, and then a function builds the child
// from them. So a test or the page can see exactly what was chosen.

namespace evodoku {

/// The positions from `begin` up to, but not including, `end`.
struct Stretch {
  std::uint16_t begin = 0;
  std::uint16_t end = 0;

  bool contains(int position) const { return position >= begin && position < end; }
};

/// Each crossover uses one of these fields.
struct CrossoverChoices {
  /// For each unit, a coin for each position. A set bit means "from the second parent".
  std::array<std::uint32_t, kMaxSize> coins{};
  /// For each unit, a stretch of its positions.
  std::array<Stretch, kMaxSize> sections{};
  /// A stretch of the whole genome.
  Stretch stretch;
  /// A coin for each unit.
  std::uint32_t unit_coins = 0;
};

/// Which choices a crossover needs. `cycles` are coins, and a `cut` is a stretch between units.
enum class Drawn : std::uint8_t { nothing, coins, cycles, sections, stretch, cut, unit_coins };

void draw_choices(Drawn drawn, int size, Rng& rng, CrossoverChoices& choices);

struct Parents {
  GenomeView a;
  GenomeView b;
  int size;  // Genes in a unit.
};

struct CrossoverOperator {
  std::string_view name;
  std::string_view help;
  Fits fits;
  Drawn drawn;
  void (*cross)(const Parents& parents, const CrossoverChoices& choices, Genome child);
};

/// In the order of `enum Crossover`.
std::span<const CrossoverOperator> crossover_operators();

inline const CrossoverOperator& operator_for(Crossover crossover) {
  return crossover_operators()[static_cast<int>(crossover)];
}

/// Two permutations split into cycles: sets of positions at which both hold the same digits.
/// Returns the cycle through `start`, with bit i for position i.
std::uint32_t cycle_through(GenomeView a, GenomeView b, int start);

}  // namespace evodoku
