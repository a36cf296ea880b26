#include "dialogs/shape_editor.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "panels/keypad.hpp"
#include "setter/patterns.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/grid_view.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

std::vector<int> line_of_cells(int from, int to, int size) {
  const int down = to / size - from / size;
  const int across = to % size - from % size;
  const int steps = std::max({1, std::abs(down), std::abs(across)});
  const auto part = [&](int length, int step) {
    return static_cast<int>(std::lround(1.0 * length * step / steps));
  };
  std::vector<int> cells;
  cells.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step)
    cells.push_back(from + size * part(down, step) + part(across, step));
  return cells;
}

}  // namespace

void ShapeEditor::paint(setter::Order& order, int cell, bool drawn) const {
  const int last = order.shape.size() - 1;
  const int row = cell / (last + 1);
  const int column = cell % (last + 1);
  const auto set = [&](int down, int across) {
    const int at = down * (last + 1) + across;
    if (at == cell) order.fixed[at] = kBlank;
    order.pattern[at] = drawn && order.fixed[at] == kBlank;
  };
  set(row, column);
  if ((symmetry_ & 1) != 0) set(row, last - column);
  if ((symmetry_ & 2) != 0) set(last - row, last - column);
  if (symmetry_ == 3) set(last - row, column);
}

void ShapeEditor::fix(setter::Order& order, int cell, Digit digit) {
  // The same digit again frees it, and the cell stays in the shape.
  order.pattern[cell] = order.fixed[cell] == digit;
  order.fixed[cell] = order.pattern[cell] ? kBlank : digit;
}

void ShapeEditor::tools(App& app, Column& column, setter::Order& order) {
  Ui& ui = app.ui;
  const Rect labels = column.row(20);
  for (int i = 0; const char* const name : {"Start from", "Symmetry", "Pen"})
    ui.paint.text(labels.part(i++, 3, 6), name, Type::small_strong, ui.theme.muted);
  const Rect row = column.row(ui.control(), 8);
  const std::span<const setter::ReadyPattern> ready = setter::ready_patterns();
  std::vector<Option> shapes = {{"A shape"}};
  int shown = 0;
  for (const setter::ReadyPattern& each : ready) {
    if (each.cells() == order.pattern) shown = static_cast<int>(shapes.size());
    shapes.push_back({capitalised(each.name)});
  }
  if (const auto picked = select(ui, row.part(0, 3, 6), "Shape", std::move(shapes), shown,
                                 order.shape != BoxShape());
      picked > 0) {
    order.pattern = ready[*picked - 1].cells();
    order.extra = ready[*picked - 1].extra;
    for (std::size_t cell = 0; cell < order.fixed.size(); ++cell)
      order.pattern[cell] = order.pattern[cell] && order.fixed[cell] == kBlank;
  }
  symmetry_ = select(ui, row.part(1, 3, 6), "Symmetry",
                     {{"Freehand"},
                      {"Mirror", "Left and right are alike."},
                      {"Half turn", "It looks the same upside down."},
                      {"Four ways", "Left and right are alike, and so are top and bottom."}},
                     symmetry_)
                  .value_or(symmetry_);
  std::vector<Option> pens = {{"Draw", "Evolution chooses the digit."}};
  for (int digit = 1; digit <= order.shape.size(); ++digit)
    pens.push_back({std::string("Fix a ") + symbol_of(digit)});
  if (pen_ > order.shape.size()) pen_ = kBlank;
  pen_ = static_cast<Digit>(
      select(ui, row.part(2, 3, 6), "Pen", std::move(pens), pen_).value_or(pen_));
}

void ShapeEditor::follow(setter::Order& order, const std::optional<GridStroke>& stroke) {
  if (!stroke) return stroke_draws_.reset();
  if (!stroke_draws_) {
    stroke_draws_ = !order.pattern[stroke->from];
    reached_ = stroke->from;
  }
  // A quick finger passes several cells in one frame.
  for (const int cell :
       line_of_cells(std::exchange(reached_, stroke->to), stroke->to, order.shape.size())) {
    if (order.fixed[cell] == kBlank) paint(order, cell, *stroke_draws_);
  }
}

void ShapeEditor::grid(App& app, Column& column, setter::Order& order,
                       const std::vector<int>& added) {
  Ui& ui = app.ui;
  GridLook look = look_of(order.frame(), ui.theme);
  for (std::size_t cell = 0; cell < order.fixed.size(); ++cell) {
    if (order.pattern[cell] || (order.fixed[cell] != kBlank && !look.cells[cell].conflict))
      look.cells[cell].tint = ui.theme.accent.faded(order.pattern[cell] ? 0.7F : 0.25F);
  }
  for (const int cell : added) look.cells[cell].tint = ui.theme.series[1].faded(0.8F);
  if (cursor_ >= std::ssize(order.fixed)) cursor_.reset();
  look.selected = cursor_;

  const float side = std::min(column.w, ui.screen().h < 800 ? 300.0F : 340.0F);
  const bool by_key = !ui.input.key.empty();
  std::optional<GridStroke> stroke;
  const std::optional<int> chosen =
      grid_view(ui, column.row(side, 6).centred(side, side), "Shape of the givens", look, false,
                pen_ == kBlank ? &stroke : nullptr);
  follow(order, stroke);
  if (chosen) cursor_ = by_key || !ui.by_touch() ? chosen : std::nullopt;
  const bool pressed = cursor_ && ui.focus().ends_with("Shape of the givens") && ui.take_key("x");
  if (const std::optional<int> cell = pressed ? cursor_ : by_key ? std::nullopt : chosen)
    pen_ != kBlank && !pressed
        ? fix(order, *cell, pen_)
        : paint(order, *cell, !order.pattern[*cell] && order.fixed[*cell] == kBlank);
  for (int digit = 1; cursor_ && digit <= std::min(9, order.shape.size()); ++digit) {
    if (ui.take_key(std::to_string(digit))) fix(order, *cursor_, static_cast<Digit>(digit));
  }
}

bool ShapeEditor::draw(App& app, Column& column, setter::Order& order,
                       const std::vector<int>& added) {
  Ui& ui = app.ui;
  std::erase_if(earlier_, [&](const setter::Order& each) { return each.shape != order.shape; });
  const setter::Order before = order;

  const bool mid_stroke = stroke_draws_.has_value();
  tools(app, column, order);
  grid(app, column, order, added);
  const std::optional<int> pressed = button_row(
      ui, column,
      {{.label = "Undo", .icon = Icon::undo, .disabled = earlier_.empty(), .key = "Ctrl+z"},
       {.label = "Clear", .disabled = order.givens() == 0}});
  if (!ui.by_touch())
    hint(ui, column, "Click a cell and type a digit to fix it. Arrows move, and X draws.");
  if (pressed == 0) {
    order.pattern = earlier_.back().pattern;
    order.fixed = earlier_.back().fixed;
    order.extra = earlier_.back().extra;
    earlier_.pop_back();
    return true;
  }
  if (pressed == 1) {
    order.pattern.assign(order.pattern.size(), false);
    order.fixed.assign(order.fixed.size(), kBlank);
    order.extra = 0;
  }
  if (order != before && !mid_stroke) earlier_.push_back(before);
  return order != before;
}

}  // namespace evodoku
