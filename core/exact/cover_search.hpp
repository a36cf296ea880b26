#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/cover.hpp"

namespace evodoku {

/// The exact solver's search of a large grid, where a copy of the marks for each guess would take
/// too much memory.
class CoverSearch {
 public:
  explicit CoverSearch(const Puzzle& puzzle);

  /// Starts again. Guesses follow the guide where they can.
  void restart(Grid guide);
  /// Makes one guess, or takes one back. Returns false if there is none left.
  bool step();

  bool is_solved() const { return !cover_.contradicted() && cover_.open_cells() == 0; }
  const Grid& grid() const { return cover_.placed(); }
  /// In the exact solver's units.
  std::uint64_t effort() const { return 4 * cover_.effort() + looked_at_ / 4; }

 private:
  struct Guess {
    CoverOption option;
    std::size_t mark = 0;
  };

  CoverOption next_guess();

  Cover cover_;
  std::vector<Guess> guesses_;
  Grid guide_;
  std::uint64_t looked_at_ = 0;
};

}  // namespace evodoku
