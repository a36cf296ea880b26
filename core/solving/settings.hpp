#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "problem/settings.hpp"

// Sudoku's own settings, and its names for choices as enums. grids/settings.cpp explains each.

namespace evodoku {

/// What an individual is. Under `rows` and `boxes`, each such unit is a permutation of the digits.
enum class Encoding : std::uint8_t { cells, rows, boxes };
/// How a first generation is filled under `cells`.
enum class Start : std::uint8_t { digits, permutations, candidates };
/// How it is filled under the other encodings.
enum class Deal : std::uint8_t { any, candidates };
/// How much pure deduction is done on the givens before generation 0.
enum class Propagation : std::uint8_t { none, naked_singles, singles, locked };
/// What fitness is: the *score* of distinct digits, or something else.
enum class Measure : std::uint8_t { distinct, pairs, sums, script, units };

// Places in Settings::own.
constexpr std::size_t kStart = 0;
constexpr std::size_t kDeal = 1;
constexpr std::size_t kPropagation = 2;

constexpr decltype(Settings::own) own_settings(Start start, Deal deal, Propagation propagation) {
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(deal),
          static_cast<std::uint32_t>(propagation)};
}

inline Encoding encoding_of(const Settings& settings) {
  return settings.encoding == "cells"   ? Encoding::cells
         : settings.encoding == "boxes" ? Encoding::boxes
                                        : Encoding::rows;
}

inline Measure measure_of(const Settings& settings) {
  const std::string_view name = settings.fitness;
  return name == "pairs"    ? Measure::pairs
         : name == "sums"   ? Measure::sums
         : name == "script" ? Measure::script
         : name == "units"  ? Measure::units
                            : Measure::distinct;
}

/// Smart-square mutation brings its own.
inline Propagation propagation_of(const Settings& settings) {
  const auto asked = static_cast<Propagation>(settings.own[kPropagation]);
  return settings.mutation == "smart-square" ? std::max(asked, Propagation::naked_singles) : asked;
}

inline bool improves_grids(const Settings& settings) {
  return settings.encoding == "cells" && (settings.repair || settings.local_search > 0);
}

}  // namespace evodoku
