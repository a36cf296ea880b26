#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/constraints.hpp"

namespace evodoku {

/// A variant's constraints, arranged for propagation.
struct Network {
  /// Cells that all differ, and count alike in a sum.
  struct Part {
    std::vector<Cell> cells;
    int weight = 1;
    /// The other cells that see all of them.
    std::vector<Cell> onlookers{};
  };

  /// What is looked at again when one of its cells changes.
  struct Task {
    enum class Kind : std::uint8_t { house, sum, choice };
    Kind kind = Kind::house;
    /// The clue that it comes from, or -1.
    int clue = -1;
    std::vector<Cell> cells{};
    /// A choice has one if its cells all differ.
    std::vector<Part> parts{};
    int total = 0;
    const std::vector<DigitSet>* cases = nullptr;
    /// Of a sum that no clue states: the units from whose total it follows.
    std::vector<int> units{};
    /// And the totals of the sums that were taken from theirs.
    std::vector<int> taken{};
  };

  /// A pair, as one of its cells sees it.
  struct Tie {
    Cell other = 0;
    int clue = 0;
    Constraints::Relation relation{};
  };

  /// The rule of 45's `leftovers` take most of the time.
  Network(const Geometry& geometry, bool leftovers);

  std::vector<Task> tasks;
  /// By cell.
  std::vector<std::vector<int>> tasks_of;
  std::vector<std::vector<Tie>> ties_of;
};

}  // namespace evodoku
