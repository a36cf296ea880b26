#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// A puzzle being typed. Unlike a Puzzle, its givens may clash.
class Sketch {
 public:
  explicit Sketch(const Puzzle& puzzle) : now_{puzzle.shape(), puzzle.givens()} {}

  BoxShape shape() const { return now_.shape; }
  const Grid& grid() const { return now_.grid; }
  int cursor() const { return now_.cursor; }
  /// The error names a clash.
  Result<Puzzle> puzzle() const { return Puzzle::make(now_.shape, now_.grid); }

  void move_to(int cell) { now_.cursor = cell; }
  /// Fills or blanks the cell at the cursor.
  void put(Digit digit);
  /// Also moves on to the next cell.
  void type(Digit digit);
  /// Blanks the cell at the cursor or, if that is blank, the one before.
  void backspace();
  /// An empty grid. The digits stay where only the boxes' shape changes.
  void reshape(BoxShape shape);
  void clear();
  void replace(const Puzzle& puzzle) { change_to({puzzle.shape(), puzzle.givens()}); }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

  /// "#v=1&view=edit&p=...&box=3x3".
  std::string link() const;
  static Result<Sketch> from_link(std::string_view link);

 private:
  struct State {
    BoxShape shape;
    Grid grid;
    int cursor = 0;
  };

  void change_to(State state);

  State now_;
  std::deque<State> past_;
  std::vector<State> future_;
};

}  // namespace evodoku
