#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sudoku/candidates.hpp"

// What pairs, triples and fish have in common.

namespace evodoku {

/// Each of these items must take one of its options, and no two the same. The items may be cells
/// and the options digits, or digits and cells, or a digit's rows and its columns.
using Options = std::array<std::uint32_t, kMaxSize>;

/// Calls found(items, options) for every `count` items with only `count` options between them.
template <typename Found>
void for_each_subset(const Options& options, int size, int count, const Found& found, int from = 0,
                     std::uint32_t items = 0, std::uint32_t taken = 0) {
  if (std::popcount(items) == count) return found(items, taken);
  for (int item = from; item < size; ++item) {
    const std::uint32_t together = taken | options[item];
    if (options[item] != 0 && std::popcount(together) <= count)
      for_each_subset(options, size, count, found, item + 1, items | 1U << item, together);
  }
}

/// For each cell of the unit, its candidates.
inline Options digits_in(const Candidates& marks, int unit) {
  Options digits{};
  for (int i = 0; const Cell cell : marks.geometry().unit(unit)) digits[i++] = marks.at(cell);
  return digits;
}

/// For each digit, its possible positions in the unit.
inline Options positions_in(const Candidates& marks, int unit) {
  Options positions{};
  std::uint32_t position = 1;
  for (const Cell cell : marks.geometry().unit(unit)) {
    for (DigitSet rest = marks.at(cell); rest != 0; rest &= rest - 1)
      positions[std::countr_zero(rest)] |= position;
    position <<= 1;
  }
  return positions;
}

/// For each digit, its possible positions in each row, or in each column.
inline std::array<Options, kMaxSize> positions_by_digit(const Candidates& marks, UnitKind kind) {
  const Geometry& geometry = marks.geometry();
  std::array<Options, kMaxSize> by_digit{};
  for (int line = 0; line < geometry.size(); ++line) {
    const Options positions = positions_in(marks, geometry.unit_index(kind, line));
    for (int i = 0; i < geometry.size(); ++i) by_digit[i][line] = positions[i];
  }
  return by_digit;
}

/// Calls found(pivot, one, other, z) for every cell {x, y} that sees cells {x, z} and {y, z}.
template <typename Found>
void for_each_xy_wing(const Candidates& marks, const Found& found) {
  const Geometry& geometry = marks.geometry();
  for (int pivot = 0; pivot < geometry.cell_count(); ++pivot) {
    const DigitSet xy = marks.at(pivot);
    if (std::popcount(xy) != 2) continue;
    for (const Cell one : geometry.peers(pivot)) {
      const DigitSet xz = marks.at(one);
      if (std::popcount(xz) != 2 || !std::has_single_bit(xz & xy)) continue;
      for (const Cell other : geometry.peers(pivot)) {
        if (other > one && marks.at(other) == (xy ^ xz)) found(pivot, one, other, xz & ~xy);
      }
    }
  }
}

}  // namespace evodoku
