#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/misgiving.hpp"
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
  Grid grid() const { return digits_between(0, cell_count()); }
  /// What was typed or pushed past the last cell, and comes back when a cell is taken out.
  Grid surplus() const { return digits_between(cell_count(), std::ssize(now_.squares)); }
  bool is_blank() const { return count_digits(grid()) == 0 && now_.rules.empty(); }
  /// After the last cell has been typed, it is one past that.
  int cursor() const { return cursor_; }
  bool past_end() const { return cursor_ == cell_count(); }

  /// What a reader of pictures was unsure of, until it is changed or confirmed.
  const Misgivings& doubts() const { return now_.doubts; }
  /// Puts the cursor on the first.
  void doubt(const Misgivings& doubts);
  /// The first at the cursor.
  std::optional<Misgiving> doubt_here() const;
  /// That one and those like it. Of whose digits are, these are the ones taken the same way.
  Misgivings doubts_like_this() const;
  /// Says that these were read rightly, and goes to the next in doubt.
  void confirm(const Misgivings& doubts);
  /// Says that these digits were taken for the wrong person's.
  void flip_all(const Misgivings& doubts);

  void move_to(int cell);
  /// Fills or blanks the cell at the cursor and moves on, from a doubt to the next. A player's cell
  /// stays theirs.
  void type(Digit digit, bool entry = false);
  /// Takes back the key just typed, or else blanks the cell at the cursor.
  void backspace();
  /// Blanks the cell at the cursor.
  void erase();
  /// Mends a slip in counting: moves all from the cursor on by one cell, later or earlier.
  void shift(bool later);
  void drop_surplus();
  /// Turns a given into an entry, or back.
  void flip(int cell);
  /// An empty grid. The digits stay where only the boxes' shape changes.
  void reshape(BoxShape shape);
  void use_symbols(const Symbols& symbols);
  /// A cage or a region that changes is no longer in doubt.
  Failure use_rules(Rules rules);
  /// The rules go too.
  void clear();
  void replace(const Sketch& other) { change_to(other.now_, other.cursor_); }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo() { cross(past_, future_); }
  void redo() { cross(future_, past_); }
  /// An Undo that leaves nothing to redo.
  void take_back();

  /// "#v=1&view=edit&p=...&box=3x3&cell=12".
  std::string link() const;
  /// The same, with as many of its steps as fit a link's limit.
  std::string saved_link() const;
  /// Reads either, and leaves the steps out.
  static Result<Sketch> from_link(std::string_view link, std::vector<std::string>& warnings);
  void read_steps(std::string_view saved_link);

 private:
  struct Square {
    Digit digit = kBlank;
    /// Also once it has been blanked, since that is how a correction often starts.
    bool is_entry = false;

    bool operator==(const Square&) const = default;
  };
  struct State {
    BoxShape shape;
    Symbols symbols;
    Rules rules{};
    Evidence evidence{};
    Misgivings doubts{};
    /// The cells, and then the surplus.
    std::vector<Square> squares = std::vector<Square>(shape.size() * shape.size());

    bool operator==(const State&) const = default;
  };
  struct Moment {
    State state;
    int cursor = 0;
  };
  /// In each, the nearest is the last.
  using Moments = std::deque<Moment>;

  Sketch(State state, int cursor) : now_(std::move(state)), cursor_(cursor) {}
  int cell_count() const { return now_.shape.size() * now_.shape.size(); }
  Grid digits_between(std::ptrdiff_t first, std::ptrdiff_t end) const;
  void change_to(State state, int cursor);
  void put(Square square);
  void cross(Moments& from, Moments& to);
  int next_doubt() const;
  /// Goes on to the next doubt, in a way that Backspace takes back.
  void settle(State state);

  State now_;
  int cursor_ = 0;
  /// Before each of the keys typed since anything else happened.
  Moments before_keys_;
  Moments past_;
  Moments future_;
};

}  // namespace evodoku
