#pragma once

#include <optional>
#include <span>
#include <string>

#include "sudoku/rules.hpp"

namespace evodoku {

/// The cage or the region that has this cell, if one has.
const Clue* shape_with(const Rules& rules, Rule rule, Cell cell);

/// Drawing cages or a jigsaw's regions. One cell at a time is chosen. Its shape is open, and takes
/// the cells and the sum. Those that change other shapes return a sentence that says how.
class Outliner {
 public:
  /// `rule` is killer or jigsaw.
  Outliner(Rule rule, int size) : rule_(rule), size_(size) {}

  Rule rule() const { return rule_; }
  std::optional<Cell> chosen() const { return chosen_; }
  const Clue* open_shape(const Rules& rules) const;
  /// Whether a free cell beside the open shape would join it. It would not once that is full, or
  /// its sum has just been typed.
  bool tap_adds(const Rules& rules) const;

  void choose(std::optional<Cell> cell);
  /// Chooses the cell. If it is free, it joins the open shape or starts a new one. A second tap
  /// takes back a shape of one cell with no sum.
  void tap(Rules& rules, Cell cell);
  /// A stroke from a free cell draws a shape of free cells. One from a shape takes whatever it
  /// meets.
  std::string stroke(Rules& rules, std::span<const Cell> path);
  /// Frees the chosen cell.
  std::string take_out(Rules& rules);
  /// A numeral of the open cage's sum. The first replaces what it had.
  void type(Rules& rules, int numeral);
  /// Takes back a numeral or, if there is none, the whole shape.
  void backspace(Rules& rules);

 private:
  Rules::iterator shape_at(Rules& rules, std::optional<Cell> cell) const;
  bool touches(const Clue& shape, Cell cell) const;
  /// What is left of the cell's shape may fall in pieces, of which the first keeps the sum.
  bool free_cell(Rules& rules, Cell cell) const;

  Rule rule_;
  int size_;
  std::optional<Cell> chosen_;
  bool typing_ = false;
};

/// Names a cage whose cells cannot make its sum, or says that the cages fill the grid and their
/// sums do not make its total. Empty if neither is so.
std::string cage_fault(const Rules& rules, int size);

}  // namespace evodoku
