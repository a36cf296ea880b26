#pragma once

#include <span>
#include <vector>

#include "setter/marks.hpp"
#include "setter/order.hpp"

// How far some givens are from the puzzle that was ordered. It is the problem's definition, so it
// may use logic and count solutions. Nothing here chooses a given.

namespace evodoku::setter {

/// An order as genes: first a digit for each cell of the pattern, and then, if it has extra givens,
/// a digit or 0 for each other cell that is not fixed.
struct Layout {
  /// The order must have no refusal.
  explicit Layout(Order from);

  /// With the fixed givens.
  Grid grid_of(std::span<const int> genes) const;
  /// The measure of givens that contradict each other. It is above any other.
  int hopeless() const { return order.shape.size() * static_cast<int>(order.fixed.size()) + 300; }

  Order order;
  Puzzle frame;
  std::vector<Cell> cells;
  int drawn;
  /// The puzzle's hardest technique must be on one of these rungs.
  int lowest = 0;
  int highest = 0;
  /// The most of the quick techniques that are sure to be allowed.
  Logic logic = Logic::singles;
  /// Whether any puzzle with one solution will do, even if those do not finish it.
  bool counts = false;
};

/// After the quick techniques.
template <typename M>
int candidates_left(const Layout& layout, M& marks);

/// The candidates that the allowed techniques leave, and more if it is too easy. At 0 it is the
/// puzzle. `M` is Bands or Marks, and `marks` have the fixed givens.
template <typename M>
int measure(const Layout& layout, M marks, std::span<const int> genes);

/// Whether the exact solver and the grader find that it is what was ordered.
bool fills(const Order& order, const Puzzle& puzzle);

}  // namespace evodoku::setter
