#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/puzzle.hpp"

// The rules of play: states, and the moves between them.

namespace evodoku::play {

/// What a player has written. Both are blank where a cell is given.
struct Position {
  Grid entries;
  /// Pencil marks. A cell keeps its own under a digit, for when that is erased.
  std::vector<DigitSet> marks;

  static Position start(const Puzzle& puzzle);
  bool has_marks() const;
  bool is_blank() const;

  bool operator==(const Position&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t {
    /// Also rubs the digit out of its peers' marks.
    put,
    /// Adds a mark, or removes it.
    mark,
    /// The cell's digit or, if it has none, its marks.
    erase,
    /// Every digit that no peer holds, in every empty cell that has no marks yet.
    fill_marks,
    clear_marks,
    restart,
  };

  Kind kind = Kind::put;
  int cell = 0;
  Digit digit = kBlank;
};

/// A move that is not allowed, such as on a given, changes nothing.
Position after(const Puzzle& puzzle, Position position, const Move& move);

/// By the independent check.
bool is_finished(const Puzzle& puzzle, const Position& position);

}  // namespace evodoku::play
