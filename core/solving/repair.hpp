#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/rng.hpp"
#include "solving/layout.hpp"

namespace evodoku {

/// Improves a child by propagation, in one pass that never undoes an assignment:
///
///  1. keep the mutated cell's digit;
///  2. assign whatever that forces (naked and hidden singles);
///  3. take the most constrained open cell, keep the child's digit there if it is still possible or
///     else draw one that is, and go to 2.
///
/// The pass ends with a solution or at the first dead end. Cells that it did not reach keep the
/// child's digits. For the `cells` encoding, where a gene is a cell.
class Repair {
 public:
  explicit Repair(const Layout& layout);

  /// `first` is a free cell. Returns the number of assignments made.
  int run(Genome grid, int first, Rng& rng);

 private:
  // A *need* is something of which a solution has exactly one, and its options are a bit set:
  //
  //     need                       is for                          options
  //     unit * kStride + d - 1     a place for digit d in a unit   positions in the unit
  //     first_cell_need_ + cell    a digit for a cell              digits
  //
  // So a naked and a hidden single are the same thing: a need with one option left.
  static constexpr int kStride = 32;
  /// Two spare bits mark a need that is met, which therefore never looks like a single.
  static constexpr std::uint32_t kMet = 3U << 30;

  /// A cell's position in one of its units.
  struct Seat {
    int first_need;
    std::uint32_t other_positions;
  };

  /// Returns false at a dead end.
  bool assign_and_propagate(Genome grid, int cell, int digit);
  int most_constrained_cell(Rng& rng);
  void blame_latest_cells();

  int first_cell_need_;
  std::vector<Cell> cell_at_;  // By unit * kStride + position.
  std::vector<std::array<Seat, 3>> seats_;
  std::vector<std::uint32_t> initial_options_;
  std::vector<std::uint32_t> options_;
  std::vector<std::uint16_t> urgent_;
  std::vector<Cell> free_cells_;
  std::vector<Cell> open_;
  int open_count_ = 0;
  /// How often each cell has lately been part of a dead end. All births share it.
  std::vector<int> blame_;
  int passes_ = 0;
  int assignments_ = 0;
};

}  // namespace evodoku
