#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace evodoku {

/// The largest grid whose digits fit a DigitSet, and a character each.
constexpr int kMaxSize = 25;
constexpr int kMaxCells = kMaxSize * kMaxSize;

/// A *large* grid is plain, is written as numbers, and is solved but not played.
constexpr int kMaxLargeSize = 81;
constexpr bool is_large(int size) { return size > kMaxSize; }

/// 1 to the grid's size, or kBlank.
using Digit = std::uint8_t;
constexpr Digit kBlank = 0;

/// Digits row by row.
using Grid = std::vector<Digit>;
using GridView = std::span<const Digit>;

/// A cell's index, row by row.
using Cell = std::uint16_t;

/// "r1c3".
inline std::string cell_name(int cell, int size) {
  return "r" + std::to_string(cell / size + 1) + "c" + std::to_string(cell % size + 1);
}

/// Bit d - 1 stands for digit d.
using DigitSet = std::uint32_t;

constexpr DigitSet only(int digit) { return DigitSet{1} << (digit - 1); }
constexpr DigitSet all_digits(int size) { return (DigitSet{1} << size) - 1; }
constexpr Digit lowest_digit(DigitSet set) { return static_cast<Digit>(std::countr_zero(set) + 1); }
constexpr Digit highest_digit(DigitSet set) { return static_cast<Digit>(std::bit_width(set)); }

constexpr int sum_of(DigitSet set) {
  int sum = 0;
  for (; set != 0; set &= set - 1) sum += lowest_digit(set);
  return sum;
}

/// The n-th smallest digit of the set, counting from 0.
constexpr Digit nth_digit(DigitSet set, int n) {
  for (; n > 0; --n) set &= set - 1;
  return lowest_digit(set);
}

/// The canonical alphabet: 1-9, then A onward, and '.' for a blank.
constexpr char symbol_of(int digit) {
  if (digit == kBlank) return '.';
  return static_cast<char>(digit <= 9 ? '0' + digit : 'A' + digit - 10);
}

/// A large grid is numbers with spaces between, and 0 for a blank.
inline std::string to_line(GridView grid, char blank = '.') {
  std::string line;
  if (grid.size() > kMaxCells) {
    for (const Digit digit : grid)
      line.append(line.empty() ? "" : " ").append(std::to_string(digit));
    return line;
  }
  line.reserve(grid.size());
  for (const Digit digit : grid) line += digit == kBlank ? blank : symbol_of(digit);
  return line;
}

}  // namespace evodoku
