#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/bytes16.hpp"
#include "base/rng.hpp"
#include "solving/eviction_noise.hpp"
#include "solving/layout.hpp"

namespace evodoku {

/// The local search of a large grid, in the terms of sudoku/cover.hpp. It keeps the grid free of
/// clashes, and so has gaps. A move picks a need that is not met and places one of its options:
/// one that evicts nothing, or else by a small chance one that evicts two others, or else one that
/// evicts one. It never takes a move back. For the `cells` encoding.
class EvictionSearch {
 public:
  explicit EvictionSearch(const Layout& layout);

  /// Turns to a new child, and blanks those of its cells that clash.
  void start(Genome grid);
  /// Makes up to `limit` moves on that child, fewer if they solve it, and returns how many.
  /// How the moves are split between calls makes no difference.
  int advance(Genome grid, int limit, Rng& rng);

  int unfilled() const { return unmet_count_ / 4; }

 private:
  struct Tables;
  /// A cell times 256 plus a digit, or 0 for none.
  using Placed = std::uint32_t;

  void move(Genome grid, std::uint64_t random);
  void toggle(int cell, int digit);
  void place(int cell, int digit);
  /// Returns its cell.
  int evict(Placed placed);

  /// What never changes is shared with checkpoints.
  std::shared_ptr<const Tables> tables_;
  /// Sets that tell, for all of a need's options at once, which of their other needs are met.
  std::vector<Words2> sets_;
  /// By need.
  std::vector<Placed> met_by_;
  std::vector<std::uint16_t> slot_;
  std::vector<std::uint16_t> unmet_;
  int unmet_count_ = 0;
  EvictionNoise noise_;
};

}  // namespace evodoku
