#pragma once

#include <vector>

#include "base/rng.hpp"
#include "solving/layout.hpp"
#include "sudoku/narrower.hpp"

namespace evodoku {

/// Repair for a variant: the same single pass, in which the clues force cells too.
class VariantRepair {
 public:
  explicit VariantRepair(const Layout& layout);

  /// `first` is a free cell. Returns the number of assignments made.
  int run(Genome grid, int first, Rng& rng);

 private:
  /// Writes the cells that have become settled, and returns the best one to settle next, or -1.
  int write_and_choose(Genome grid, Rng& rng);

  Narrower narrower_;
  /// What holds before any choice. Empty if that is a contradiction.
  std::vector<DigitSet> start_;
  std::vector<Cell> free_cells_;
  std::vector<Cell> open_;
  /// How often each cell has lately been part of a dead end. All births share it.
  std::vector<int> blame_;
  int passes_ = 0;
};

}  // namespace evodoku
