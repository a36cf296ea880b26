#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/puzzle.hpp"

// The rules of play: states, and the moves between them.

namespace evodoku::play {

/// What a player has written. All of it is blank where a cell is given.
struct Position {
  Grid entries;
  /// Pencil marks. A cell keeps its own under a digit, for when that is erased.
  std::vector<DigitSet> marks;
  /// Marks that the player's digits have rubbed out. They return once those digits have gone.
  std::vector<DigitSet> rubbed;

  static Position start(const Puzzle& puzzle);
  bool has_marks() const;
  bool is_blank() const;
  bool looks_like(const Position& other) const {
    return entries == other.entries && marks == other.marks;
  }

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

/// With these digits in place of its own, and with its marks. `puzzle` may have other givens than
/// the one that it was made for.
Position with_entries(const Puzzle& puzzle, Position position, GridView entries);

/// By the independent check, and the setter's solution if the puzzle came with it.
bool is_finished(const Puzzle& puzzle, const Position& position);

}  // namespace evodoku::play
