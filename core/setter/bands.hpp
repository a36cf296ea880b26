#pragma once

#include <array>
#include <cstdint>

#include "sudoku/digits.hpp"

namespace evodoku::setter {

/// Each has those before it: singles, locked candidates, and naked and hidden pairs.
enum class Logic : std::uint8_t { singles, locked, pairs };

/// The candidates of a plain 9x9, some twenty times quicker than Candidates. Each digit has a bit
/// for each cell, in three words of a vector: one for each band of three rows.
class Bands {
 public:
  using Board = std::uint32_t __attribute__((vector_size(16)));

  Bands();

  /// It must be one of the cell's candidates. The consequences wait for settle().
  void place(int cell, int digit);
  /// Applies the techniques until they find nothing. Returns false at a contradiction.
  bool settle(Logic logic);

  /// A decided cell has one.
  DigitSet at(int cell) const;
  /// The candidates of the undecided cells, after settle().
  int left() const;

 private:
  template <bool kLocked>
  bool settle_with();
  /// Returns whether that changed anything.
  bool apply_pairs();

  std::array<Board, 9> digits_;
  Board decided_{};
};

}  // namespace evodoku::setter
