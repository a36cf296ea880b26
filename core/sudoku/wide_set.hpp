#pragma once

#include <bit>
#include <cstdint>

#include "sudoku/digits.hpp"

namespace evodoku {

/// A set of the numbers below 128: a large grid's digits, as in DigitSet, or positions in a unit.
struct WideSet {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  static constexpr WideSet of(int index) {
    const std::uint64_t bit = std::uint64_t{1} << (index & 63);
    return index < 64 ? WideSet{bit, 0} : WideSet{0, bit};
  }
  /// Empty for a blank.
  static constexpr WideSet of_digit(int digit) {
    return digit == kBlank ? WideSet{} : of(digit - 1);
  }
  static constexpr WideSet below(int bound) {
    const WideSet next = of(bound);
    return {next.low - 1, bound < 64 ? 0 : next.high - 1};
  }

  constexpr bool empty() const { return (low | high) == 0; }
  constexpr int count() const { return std::popcount(low) + std::popcount(high); }
  constexpr bool has(int index) const {
    return ((index < 64 ? low : high) >> (index & 63) & 1) != 0;
  }
  constexpr int first() const {
    return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high);
  }
  constexpr WideSet rest() const { return {low & (low - 1), low != 0 ? high : high & (high - 1)}; }
  /// Counting from 0.
  constexpr int nth(int n) const {
    WideSet set = *this;
    for (; n > 0; --n) set = set.rest();
    return set.first();
  }
  /// All of it, in a grid that is not large.
  constexpr DigitSet narrow() const { return static_cast<DigitSet>(low); }

  constexpr WideSet operator~() const { return {~low, ~high}; }
  constexpr WideSet operator&(WideSet other) const { return {low & other.low, high & other.high}; }
  constexpr WideSet operator|(WideSet other) const { return {low | other.low, high | other.high}; }
  constexpr WideSet operator^(WideSet other) const { return {low ^ other.low, high ^ other.high}; }
  constexpr WideSet& operator|=(WideSet other) { return *this = *this | other; }
  constexpr WideSet& operator^=(WideSet other) { return *this = *this ^ other; }
  bool operator==(const WideSet&) const = default;
};

}  // namespace evodoku
