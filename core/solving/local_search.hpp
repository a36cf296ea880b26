#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/rng.hpp"
#include "solving/layout.hpp"

namespace evodoku {

/// Improves a child by weighted min-conflicts. A *pair* is a unit and a digit, and the score is the
/// number of pairs present. A move picks a missing pair and gives its digit to the unit's cell
/// where that costs least, even if the score falls. Each time a pair is picked it weighs more, so
/// the search learns which pairs are hard to keep and is pushed out of local optima. For the
/// `cells` encoding, where a gene is a cell.
class LocalSearch {
 public:
  explicit LocalSearch(const Layout& layout);

  /// Turns to a new child. The weights carry over from earlier ones.
  void start(const Geometry& geometry, GenomeView grid);

  /// Makes up to `limit` moves on that child, fewer if they solve it, and returns how many.
  /// How the moves are split between calls makes no difference.
  int advance(Genome grid, int limit, Rng& rng);

  /// A solution's score minus the child's.
  int missing_pairs() const { return missing_count_; }

 private:
  static constexpr int kStride = 128;
  static constexpr int kRestingWeight = 256;

  /// A cell that can supply a pair, and that cell's other two units.
  struct Place {
    Cell cell;
    std::uint8_t second;
    std::uint8_t third;
  };
  struct Pair {
    int weight = kRestingWeight;
    std::uint16_t copies = 0;
    std::uint16_t slot = 0;  // Its index in missing_, while it has no copy.
    std::uint16_t first_place = 0;
    std::uint16_t place_count = 0;
  };

  static int pair_of(int unit, int digit) { return (digit - 1) * kStride + unit; }

  void move(Genome grid, Rng& rng, int& missing_count);
  void add_copy(int index, int& missing_count);
  void list_if_missing(int index, int& missing_count);
  void price(int index);
  void fade_weights();

  std::vector<Pair> pairs_;
  // By pair: what one more copy would earn, and one fewer would cost.
  std::vector<int> gain_;
  std::vector<int> loss_;
  std::vector<Place> places_;
  std::vector<std::uint16_t> missing_;
  int missing_count_ = 0;
  /// The changes that would undo the last two moves.
  std::array<int, 2> tabu_{};
  int moves_since_fade_ = 0;
};

}  // namespace evodoku
