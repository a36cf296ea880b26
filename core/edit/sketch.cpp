#include "edit/sketch.hpp"

#include <algorithm>

#include "edit/outlining.hpp"

namespace evodoku {

Sketch::Sketch(const Sheet& sheet) : now_{sheet.shape, sheet.symbols, sheet.rules, sheet.evidence} {
  const Grid grid = sheet.filled();
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (grid[cell] == kBlank) continue;
    now_.squares[cell] = {grid[cell], sheet.givens[cell] == kBlank};
    cursor_ = cell + 1;
  }
}

Grid Sketch::digits_between(std::ptrdiff_t first, std::ptrdiff_t end) const {
  Grid digits;
  for (; first < end; ++first) digits.push_back(now_.squares[first].digit);
  return digits;
}

Sheet Sketch::sheet() const {
  Sheet sheet = {now_.shape, grid(), now_.symbols, {}, now_.rules, now_.evidence};
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (!now_.squares[cell].is_entry || sheet.givens[cell] == kBlank) continue;
    sheet.entries.resize(cell_count(), kBlank);
    std::swap(sheet.entries[cell], sheet.givens[cell]);
  }
  return sheet;
}

void Sketch::change_to(State state, int cursor) {
  constexpr std::size_t kMostUndos = 2000;
  if (state != now_) {
    if (past_.size() == kMostUndos) past_.pop_front();
    past_.push_back({std::exchange(now_, std::move(state)), cursor_});
    future_.clear();
  }
  move_to(cursor);
}

void Sketch::doubt(const Misgivings& doubts) {
  now_.doubts = doubts;
  if (!doubts.empty()) move_to(doubts.begin()->cell);
}

std::optional<Misgiving> Sketch::doubt_here() const {
  const auto found = std::ranges::find(now_.doubts, cursor_, &Misgiving::cell);
  return found == now_.doubts.end() ? std::nullopt : std::optional(*found);
}

Misgivings Sketch::doubts_like_this() const {
  const std::optional<Misgiving> here = doubt_here();
  Misgivings like = now_.doubts;
  std::erase_if(like, [&](const Misgiving& each) {
    return !here || each.about != here->about ||
           (each.about == Misgiving::About::owner &&
            now_.squares[each.cell].is_entry != now_.squares[cursor_].is_entry);
  });
  return like;
}

int Sketch::next_doubt() const {
  if (now_.doubts.empty()) return cursor_;
  const Misgiving& first = *now_.doubts.begin();
  const auto next = now_.doubts.upper_bound({first.about, cursor_});
  return next != now_.doubts.end() && next->about == first.about ? next->cell : first.cell;
}

void Sketch::settle(State state) {
  Moments before = std::exchange(before_keys_, {});
  before.push_back({now_, cursor_});
  change_to(std::move(state), cursor_);
  cursor_ = next_doubt();
  before_keys_ = std::move(before);
}

void Sketch::confirm(const Misgivings& doubts) {
  State next = now_;
  for (const Misgiving& each : doubts) next.doubts.erase(each);
  settle(std::move(next));
}

void Sketch::flip_all(const Misgivings& doubts) {
  State next = now_;
  for (const Misgiving& each : doubts) {
    next.doubts.erase(each);
    next.squares[each.cell].is_entry = !next.squares[each.cell].is_entry;
  }
  settle(std::move(next));
}

void Sketch::move_to(int cell) {
  cursor_ = cell;
  before_keys_.clear();
}

void Sketch::put(Square square) {
  State next = now_;
  if (past_end()) {
    next.squares.push_back(square);
  } else {
    next.squares[cursor_] = square;
    for (const auto about : {Misgiving::About::digit, Misgiving::About::owner})
      next.doubts.erase({about, cursor_});
  }
  change_to(std::move(next), cursor_);
}

void Sketch::type(Digit digit, bool entry) {
  // Only a key that is stuck gets this far.
  if (past_end() && std::ssize(surplus()) >= cell_count()) return;
  Moments before = std::exchange(before_keys_, {});
  before.push_back({now_, cursor_});
  const std::size_t doubts = now_.doubts.size();
  put({digit, (entry && digit != kBlank) || (!past_end() && now_.squares[cursor_].is_entry)});
  cursor_ = now_.doubts.size() < doubts ? next_doubt() : std::min(cursor_ + 1, cell_count());
  before_keys_ = std::move(before);
}

void Sketch::backspace() {
  if (before_keys_.empty()) return erase();
  Moments before = std::exchange(before_keys_, {});
  change_to(std::move(before.back().state), before.back().cursor);
  before.pop_back();
  before_keys_ = std::move(before);
}

void Sketch::erase() {
  if (!past_end()) put({kBlank, now_.squares[cursor_].is_entry});
}

void Sketch::shift(bool later) {
  if (past_end()) return;
  State next = now_;
  next.doubts.clear();
  for (Misgiving each : now_.doubts) {
    const bool moves = each.about >= Misgiving::About::digit && each.cell >= cursor_;
    each.cell += moves ? (later ? 1 : -1) : 0;
    if (!moves || (each.cell >= cursor_ && each.cell < cell_count())) next.doubts.insert(each);
  }
  std::vector<Square>& squares = next.squares;
  if (later) {
    squares.insert(squares.begin() + cursor_, Square{});
    if (squares.back().digit == kBlank) squares.pop_back();
  } else {
    squares.erase(squares.begin() + cursor_);
    if (std::ssize(squares) < cell_count()) squares.emplace_back();
  }
  change_to(std::move(next), cursor_);
}

void Sketch::drop_surplus() {
  State next = now_;
  next.squares.resize(cell_count());
  change_to(std::move(next), cursor_);
}

void Sketch::flip(int cell) {
  move_to(cell);
  const Square square = now_.squares[cell];
  put({square.digit, square.digit != kBlank && !square.is_entry});
}

void Sketch::reshape(BoxShape shape) {
  if (shape.size() != now_.shape.size()) return change_to({shape, {}}, 0);
  State next = now_;
  next.shape = shape;
  change_to(std::move(next), cursor_);
}

void Sketch::use_symbols(const Symbols& symbols) {
  State next = now_;
  next.symbols = symbols;
  change_to(std::move(next), cursor_);
}

Failure Sketch::use_rules(Rules rules) {
  State next = now_;
  next.rules = normalised(std::move(rules));
  std::erase_if(next.doubts, [&](const Misgiving& each) {
    if (each.about >= Misgiving::About::digit) return false;
    const Rule rule = each.about == Misgiving::About::cage ? Rule::killer : Rule::jigsaw;
    const Clue* const before = shape_with(now_.rules, rule, static_cast<Cell>(each.cell));
    return before == nullptr || std::ranges::count(next.rules, *before) == 0;
  });
  Failure failure = check_clues(next.rules, next.shape.size());
  if (!failure) change_to(std::move(next), cursor_);
  return failure;
}

void Sketch::clear() { change_to({now_.shape, now_.symbols}, 0); }

void Sketch::take_back() {
  undo();
  future_.clear();
}

void Sketch::cross(Moments& from, Moments& to) {
  if (from.empty()) return;
  to.push_back({std::exchange(now_, std::move(from.back().state)), cursor_});
  move_to(from.back().cursor);
  from.pop_back();
}

}  // namespace evodoku
