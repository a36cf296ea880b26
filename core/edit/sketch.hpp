#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/sheet.hpp"

namespace evodoku {

/// A puzzle being typed. Its digits may clash, and some may be a player's and not givens.
class Sketch {
 public:
  /// The cursor starts after the last digit, where typing overwrites nothing.
  explicit Sketch(const Sheet& sheet);

  Sheet sheet() const;
  BoxShape shape() const { return now_.shape; }
  const Symbols& symbols() const { return now_.symbols; }
  const Rules& rules() const { return now_.rules; }
  /// Givens and entries alike.
  const Grid& grid() const { return now_.grid; }
  bool is_blank() const { return count_digits(now_.grid) == 0 && now_.rules.empty(); }
  /// After the last cell has been typed, it is one past that.
  int cursor() const { return now_.cursor; }
  bool past_end() const { return now_.cursor == std::ssize(now_.grid); }

  /// The cells that a reader of pictures was unsure of, until they are typed in or confirmed.
  std::vector<int> doubts() const;
  /// Puts the cursor on the first.
  void doubt(std::span<const int> cells);
  /// Says that the cell at the cursor is right, and goes to the next in doubt.
  void confirm();

  void move_to(int cell);
  /// Fills or blanks the cell at the cursor and moves on, from a doubt to the next. Past the end it
  /// does nothing.
  void type(Digit digit, bool entry = false);
  /// Takes back the cell just typed. On a digit that the cursor was moved to, it blanks that.
  void backspace();
  /// Blanks the cell at the cursor.
  void erase();
  /// Mends a slip in counting: moves all from the cursor on by one cell, later or earlier.
  void shift(bool later);
  /// Turns a given into an entry, or back.
  void flip(int cell);
  /// An empty grid. The digits stay where only the boxes' shape changes.
  void reshape(BoxShape shape);
  void use_symbols(const Symbols& symbols);
  Failure use_rules(Rules rules);
  /// The rules go too.
  void clear();
  void replace(const Sketch& other) { change_to(other.now_); }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

  /// "#v=1&view=edit&p=...&box=3x3&cell=12".
  std::string link() const;
  static Result<Sketch> from_link(std::string_view link, std::vector<std::string>& warnings);

 private:
  struct State {
    BoxShape shape;
    Symbols symbols;
    Grid grid;
    Rules rules{};
    std::vector<bool> is_entry = std::vector<bool>(grid.size());
    std::vector<bool> doubted = is_entry;
    int cursor = 0;
  };

  void change_to(State state);
  void put(Digit digit, bool entry);
  bool at_doubt() const { return !past_end() && now_.doubted[now_.cursor]; }
  void go_to_next_doubt();

  State now_;
  /// Whether the cursor got where it is by typing.
  bool typing_ = true;
  /// Keys ignored past the end, which Backspace takes back first.
  int surplus_ = 0;
  std::deque<State> past_;
  std::vector<State> future_;
};

}  // namespace evodoku
