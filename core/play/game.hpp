#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/position.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku::play {

/// A cell as it is on the other side of a step. Undo and redo both swap it with the position's.
struct Change {
  int cell = 0;
  Digit entry = kBlank;
  DigitSet marks = 0;

  bool operator==(const Change&) const = default;
};

/// One person's work on one puzzle.
struct Game {
  explicit Game(Puzzle to_play) : puzzle(std::move(to_play)), position(Position::start(puzzle)) {}

  /// Starting a finished game again also starts its clock and its count of hints again.
  void make(const Move& move);
  /// As one step.
  void go_to(const Position& next);
  void undo() { cross(past, future); }
  void redo() { cross(future, past); }

  bool finished() const { return is_finished(puzzle, position); }
  /// Whether there is nothing to lose.
  bool untouched() const { return past.empty() && future.empty() && position.is_blank(); }
  Sheet sheet() const { return sheet_of(puzzle, position.entries); }

  Puzzle puzzle;
  Position position;
  /// In each, the step next to the position is the last.
  using Steps = std::vector<std::vector<Change>>;
  Steps past;
  Steps future;

  std::string title;
  std::optional<int> cursor;
  double seconds = 0;
  int hints = 0;

  bool operator==(const Game&) const = default;

 private:
  void cross(Steps& from, Steps& to);
};

}  // namespace evodoku::play
