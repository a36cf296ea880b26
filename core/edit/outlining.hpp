#pragma once

#include <optional>
#include <string>

#include "sudoku/rules.hpp"

namespace evodoku {

/// Drawing cages or a jigsaw's regions. One shape at a time is open, and takes the cells and the
/// sum.
class Outliner {
 public:
  /// `rule` is killer or jigsaw.
  Outliner(Rule rule, int size) : rule_(rule), size_(size) {}

  Rule rule() const { return rule_; }
  const Clue* open_shape(const Rules& rules) const;

  /// In the open shape, it takes the cell out. In another, it opens that. A free cell joins the
  /// open shape if it touches that and that is unfinished, and otherwise starts a new one.
  void tap(Rules& rules, Cell cell);
  /// A stroke that began at `from` has reached `to`.
  void drag(Rules& rules, Cell from, Cell to);
  /// A numeral of the open cage's sum. The first replaces what it had.
  void type(Rules& rules, int numeral);
  /// Takes back a numeral or, if there is none, the whole shape.
  void backspace(Rules& rules);
  void close() { anchor_.reset(); }

 private:
  Rules::iterator shape_at(Rules& rules, std::optional<Cell> cell) const;
  void open_at(Rules& rules, Cell cell);
  void take_out(Rules& rules, Cell cell) const;

  Rule rule_;
  int size_;
  /// A cell of the open shape.
  std::optional<Cell> anchor_;
  bool typing_ = false;
};

/// Names a cage whose cells cannot make its sum. Empty if there is none.
std::string impossible_cage(const Rules& rules, int size);

}  // namespace evodoku
