#include "edit/sketch.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/fragment.hpp"
#include "formats/line.hpp"
#include "settings/link.hpp"

namespace evodoku {

void Sketch::change_to(State state) {
  constexpr std::size_t kMostUndos = 2000;
  if (state.shape == now_.shape && state.grid == now_.grid) return;
  if (past_.size() == kMostUndos) past_.pop_front();
  past_.push_back(std::exchange(now_, std::move(state)));
  future_.clear();
}

void Sketch::put(Digit digit) {
  State next = now_;
  next.grid[next.cursor] = digit;
  change_to(std::move(next));
}

void Sketch::type(Digit digit) {
  put(digit);
  now_.cursor = std::min(now_.cursor + 1, static_cast<int>(now_.grid.size()) - 1);
}

void Sketch::backspace() {
  if (now_.grid[now_.cursor] == kBlank) now_.cursor = std::max(0, now_.cursor - 1);
  put(kBlank);
}

void Sketch::reshape(BoxShape shape) {
  change_to(shape.size() == now_.shape.size() ? State{shape, now_.grid, now_.cursor}
                                              : State{shape, Puzzle::empty(shape).givens()});
}

void Sketch::clear() {
  change_to({now_.shape, Grid(now_.grid.size(), kBlank)});
  now_.cursor = 0;
}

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
  return write_fragment({{"v", std::to_string(kLinkVersion)},
                         {"view", "edit"},
                         {"p", to_line(now_.grid, '0')},
                         {"box", to_string(now_.shape)}});
}

Result<Sketch> Sketch::from_link(std::string_view link) {
  const Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  const std::string cells = value_of(*parameters, "p");
  const Result<BoxShape> box = parse_shape(value_of(*parameters, "box"));
  const std::optional<int> size =
      cells.empty() ? (box ? box->size() : 9) : size_for_cells(cells.size());
  if (!size)
    return Error{"The grid in the link has " + count_of(cells.size(), "cell") +
                 ", which fits no size."};

  Sketch sketch(Puzzle::empty(box && box->size() == *size ? *box : *default_shape(*size)));
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const std::optional<Digit> digit = digit_of(cells[cell]);
    if (!digit || *digit > *size)
      return Error{"The grid in the link has the stray symbol " + quote(cells.substr(cell, 1)) +
                   "."};
    sketch.now_.grid[cell] = *digit;
  }
  return sketch;
}

}  // namespace evodoku
