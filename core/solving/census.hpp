#pragma once

#include <vector>

#include "solving/layout.hpp"

// Measures of a population, for display. None of them feeds back into a run.

namespace evodoku {

/// How often each digit occurs in each cell, among individuals evenly spaced through the ranking.
class Census {
 public:
  /// Counts at most `sample` individuals.
  Census(const Layout& layout, const Population& population, int sample);

  int counted() const { return counted_; }
  int count(int cell, Digit digit) const { return counts_[cell * (size_ + 1) + digit]; }
  /// The share of individuals that hold this digit in this cell.
  float share(int cell, Digit digit) const;

  /// The chance that two different individuals disagree at a free cell: 0 when all are alike.
  float diversity() const;

 private:
  int size_;
  std::vector<int> counts_;
  int free_cells_;
  int counted_;
};

}  // namespace evodoku
