#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/rng.hpp"
#include "sudoku/geometry.hpp"

// The shapes of generated variants.

namespace evodoku {

/// A jigsaw's regions, each in one piece. Some cannot be filled with digits.
Rules random_regions(BoxShape shape, Rng& rng);

/// Cuts a solution into cages, from one for each cell, by joining neighbours.
class CageJoiner {
 public:
  CageJoiner(Grid solution, int size, int largest, Rng& rng);

  /// The cages with one more join, or nothing when all have been tried.
  std::optional<Rules> propose();
  /// Keeps the join that was last proposed.
  void accept() { cage_of_ = proposed_; }
  Rules cages() const { return cages_of(cage_of_); }
  /// From 0 to 1.
  double progress() const {
    return static_cast<double>(next_) / static_cast<double>(2 * edges_.size());
  }

 private:
  Rules cages_of(const std::vector<int>& map) const;

  Grid solution_;
  int largest_;
  std::vector<int> cage_of_;
  std::vector<int> proposed_;
  std::vector<std::array<int, 2>> edges_;
  /// It goes through the edges twice, at first only to join lone cells.
  std::size_t next_ = 0;
};

}  // namespace evodoku
