#include "edit/sketch.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/line.hpp"
#include "settings/link.hpp"

namespace evodoku {

Sketch::Sketch(const Sheet& sheet) : now_{sheet.shape, sheet.symbols, sheet.filled(), sheet.rules} {
  for (int cell = 0; cell < std::ssize(now_.grid); ++cell) {
    if (now_.grid[cell] == kBlank) continue;
    now_.is_entry[cell] = sheet.givens[cell] == kBlank;
    now_.cursor = cell + 1;
  }
}

Sheet Sketch::sheet() const {
  Sheet sheet = {now_.shape, now_.grid, now_.symbols, {}, now_.rules};
  for (std::size_t cell = 0; cell < now_.grid.size(); ++cell) {
    if (!now_.is_entry[cell]) continue;
    sheet.entries.resize(now_.grid.size(), kBlank);
    std::swap(sheet.entries[cell], sheet.givens[cell]);
  }
  return sheet;
}

void Sketch::change_to(State state) {
  constexpr std::size_t kMostUndos = 2000;
  if (state.shape == now_.shape && state.symbols == now_.symbols && state.grid == now_.grid &&
      state.is_entry == now_.is_entry && state.doubted == now_.doubted &&
      state.rules == now_.rules) {
    now_.cursor = state.cursor;
    return;
  }
  if (past_.size() == kMostUndos) past_.pop_front();
  past_.push_back(std::exchange(now_, std::move(state)));
  future_.clear();
}

std::vector<int> Sketch::doubts() const {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(now_.grid); ++cell) {
    if (now_.doubted[cell]) cells.push_back(cell);
  }
  return cells;
}

void Sketch::doubt(std::span<const int> cells) {
  for (const int cell : cells) now_.doubted[cell] = true;
  if (!cells.empty()) move_to(cells[0]);
}

void Sketch::go_to_next_doubt() {
  const std::vector<int> cells = doubts();
  const auto next = std::ranges::upper_bound(cells, now_.cursor);
  move_to(next != cells.end() ? *next : cells.empty() ? now_.cursor : cells[0]);
}

void Sketch::confirm() {
  if (at_doubt()) type(now_.grid[now_.cursor], now_.is_entry[now_.cursor]);
}

void Sketch::move_to(int cell) {
  now_.cursor = cell;
  typing_ = false;
}

void Sketch::put(Digit digit, bool entry) {
  State next = now_;
  next.grid[next.cursor] = digit;
  next.is_entry[next.cursor] = entry && digit != kBlank;
  next.doubted[next.cursor] = false;
  change_to(std::move(next));
}

void Sketch::type(Digit digit, bool entry) {
  surplus_ = past_end() ? surplus_ + 1 : 0;
  if (past_end()) return;
  const bool was_doubted = at_doubt();
  put(digit, entry);
  if (was_doubted) return go_to_next_doubt();
  ++now_.cursor;
  typing_ = true;
}

void Sketch::backspace() {
  if (past_end() && surplus_ > 0) {
    --surplus_;
    return;
  }
  if (!at_doubt() && (typing_ || past_end() || now_.grid[now_.cursor] == kBlank)) {
    if (now_.cursor == 0) return;
    --now_.cursor;
  }
  erase();
}

void Sketch::erase() {
  if (!past_end()) put(kBlank, false);
}

void Sketch::shift(bool later) {
  if (past_end()) return;
  State next = now_;
  const auto move = [&](auto& cells) {
    if (later) {
      cells.insert(cells.begin() + next.cursor,
                   typename std::decay_t<decltype(cells)>::value_type{});
      cells.pop_back();
    } else {
      cells.erase(cells.begin() + next.cursor);
      cells.emplace_back();
    }
  };
  move(next.grid);
  move(next.is_entry);
  move(next.doubted);
  change_to(std::move(next));
}

void Sketch::flip(int cell) {
  move_to(cell);
  put(now_.grid[cell], !now_.is_entry[cell]);
}

void Sketch::reshape(BoxShape shape) {
  State next =
      shape.size() == now_.shape.size() ? now_ : State{shape, {}, Puzzle::empty(shape).givens()};
  next.shape = shape;
  change_to(std::move(next));
}

void Sketch::use_symbols(const Symbols& symbols) {
  State next = now_;
  next.symbols = symbols;
  change_to(std::move(next));
}

Failure Sketch::use_rules(Rules rules) {
  State next = now_;
  next.rules = normalised(std::move(rules));
  Failure failure = check_clues(next.rules, next.shape.size());
  if (!failure) change_to(std::move(next));
  return failure;
}

void Sketch::clear() { change_to({now_.shape, now_.symbols, Grid(now_.grid.size(), kBlank)}); }

void Sketch::undo() {
  if (!can_undo()) return;
  future_.push_back(std::exchange(now_, std::move(past_.back())));
  past_.pop_back();
}

void Sketch::redo() {
  if (!can_redo()) return;
  past_.push_back(std::exchange(now_, std::move(future_.back())));
  future_.pop_back();
}

std::string Sketch::link() const {
  std::vector<Parameter> parameters = sheet_parameters(sheet(), "edit");
  parameters.push_back({"cell", std::to_string(now_.cursor)});
  std::string cells;
  for (const int cell : doubts()) cells += (cells.empty() ? "" : ",") + std::to_string(cell);
  if (!cells.empty()) parameters.push_back({"doubt", cells});
  return write_fragment(parameters);
}

Result<Sketch> Sketch::from_link(std::string_view link, std::vector<std::string>& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  read_versions(*parameters, warnings);
  const std::string cells = value_of(*parameters, "p");
  const Result<BoxShape> box = parse_shape(value_of(*parameters, "box"));
  const Result<Grid> givens = cells.empty() ? Puzzle::empty(box ? *box : BoxShape{}).givens()
                                            : parse_cells(cells_of_code(cells));
  if (!givens) return givens.error();
  const BoxShape usual = *shape_for_cells(givens->size());
  const int size = usual.size();
  if (is_large(size)) return Error{"Grids above 25x25 cannot be typed. Open one from a file."};
  const Result<Rules> rules = parse_rules(cells, size);
  if (!rules) return rules.error();
  const Result<Symbols> symbols = Symbols::parse(value_of(*parameters, "symbols"), size);
  if (!symbols) note_ignored(symbols.error(), warnings);
  Sketch sketch({box && box->size() == size ? *box : usual, *givens, symbols ? *symbols : Symbols{},
                 read_entries(value_of(*parameters, "entries"), *givens, warnings), *rules});
  if (const auto cell = parse_count(value_of(*parameters, "cell")); cell && *cell <= givens->size())
    sketch.now_.cursor = static_cast<int>(*cell);
  const std::string doubts = value_of(*parameters, "doubt");
  for (const std::string_view each : split(doubts, ',')) {
    if (const auto cell = parse_count(each); cell && *cell < givens->size())
      sketch.now_.doubted[static_cast<std::size_t>(*cell)] = true;
  }
  return sketch;
}

}  // namespace evodoku
