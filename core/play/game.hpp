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
  DigitSet rubbed = 0;

  bool operator==(const Change&) const = default;
};

/// What one attempt at a puzzle has taken.
struct Tally {
  double seconds = 0;
  int hints = 0;

  bool operator==(const Tally&) const = default;
};

struct Step {
  std::vector<Change> changes;
  /// Where the step parts two attempts: that of the other one.
  std::optional<Tally> tally{};

  bool operator==(const Step&) const = default;
};

/// One person's work on one puzzle.
struct Game {
  explicit Game(Puzzle to_play) : puzzle(std::move(to_play)), position(Position::start(puzzle)) {}

  /// Starting a finished game again begins a new attempt.
  void make(const Move& move);
  /// As one step.
  void go_to(const Position& next);
  void undo() { cross(past, future); }
  void redo() { cross(future, past); }

  /// Takes the other's time and hints where they are more, if that is the same attempt.
  void count_in(const Game& other);

  bool finished() const { return is_finished(puzzle, position); }
  /// Whether there is nothing to lose.
  bool untouched() const { return past.empty() && future.empty() && position.is_blank(); }
  Sheet sheet() const { return sheet_of(puzzle, position.entries); }

  Puzzle puzzle;
  Position position;
  /// In each, the step next to the position is the last.
  using Steps = std::vector<Step>;
  Steps past;
  Steps future;

  std::string title;
  std::optional<int> cursor;
  Tally tally;

  bool operator==(const Game&) const = default;

 private:
  void cross(Steps& from, Steps& to);
};

}  // namespace evodoku::play
