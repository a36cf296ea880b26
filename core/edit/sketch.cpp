#include "edit/sketch.hpp"

#include <algorithm>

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

std::vector<int> Sketch::doubts() const {
  std::vector<int> cells;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (now_.squares[cell].doubted) cells.push_back(cell);
  }
  return cells;
}

void Sketch::doubt(std::span<const int> cells) {
  for (const int cell : cells) now_.squares[cell].doubted = true;
  if (!cells.empty()) move_to(cells[0]);
}

int Sketch::next_doubt() const {
  const std::vector<int> cells = doubts();
  const auto next = std::ranges::upper_bound(cells, cursor_);
  return next != cells.end() ? *next : cells.empty() ? cursor_ : cells[0];
}

void Sketch::confirm() {
  if (at_doubt()) type(now_.squares[cursor_].digit);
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
  }
  change_to(std::move(next), cursor_);
}

void Sketch::type(Digit digit, bool entry) {
  // Only a key that is stuck gets this far.
  if (past_end() && std::ssize(surplus()) >= cell_count()) return;
  Moments before = std::exchange(before_keys_, {});
  before.push_back({now_, cursor_});
  const bool was_doubted = at_doubt();
  put({digit, (entry && digit != kBlank) || (!past_end() && now_.squares[cursor_].is_entry)});
  cursor_ = was_doubted ? next_doubt() : std::min(cursor_ + 1, cell_count());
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
  Failure failure = check_clues(next.rules, next.shape.size());
  if (!failure) change_to(std::move(next), cursor_);
  return failure;
}

void Sketch::clear() { change_to({now_.shape, now_.symbols}, 0); }

void Sketch::cross(Moments& from, Moments& to) {
  if (from.empty()) return;
  to.push_back({std::exchange(now_, std::move(from.back().state)), cursor_});
  move_to(from.back().cursor);
  from.pop_back();
}

}  // namespace evodoku
