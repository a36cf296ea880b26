#include "ui/grid_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <imgui.h>

#include "base/text.hpp"
#include "sudoku/drawing.hpp"
#include "ui/scroll.hpp"

namespace evodoku::ui {
namespace {

std::string cell_in_words(const CellLook& cell, const Symbols& symbols) {
  if (cell.doubted) return (cell.digit == kBlank ? "blank" : symbols.of(cell.digit)) + ", in doubt";
  if (cell.digit != kBlank) return symbols.are_canonical() ? "" : symbols.of(cell.digit);
  std::string words = cell.marks == 0 ? "" : "blank, notes";
  for (DigitSet rest = cell.marks; rest != 0; rest &= rest - 1)
    words.append(" ").append(symbols.of(lowest_digit(rest)));
  return words;
}

Node node_for(std::string_view role, const Rect& rect, const std::string& label,
              const GridLook& look) {
  Node node = {.role = role,
               .label = label,
               .rect = rect,
               .position = static_cast<float>(look.selected.value_or(-1))};
  if (is_large(look.geometry->size())) {
    // Thousands of cells would stall the DOM, so it gets the chosen one alone.
    const int index = look.selected.value_or(0);
    const CellLook& cell = look.cells[index];
    node.value = "?";
    node.help = static_cast<char>(cell.origin);
    node.spoken = look.geometry->cell_name(index) + ": " +
                  (cell.digit == kBlank ? "blank" : look.symbols.of(cell.digit));
    node.position = look.selected ? 0 : -1;
    return node;
  }
  std::vector<std::string> clues(look.cells.size());
  for (const Clue& clue : role == "grid" ? look.geometry->rules() : Rules()) {
    if (info_of(clue.rule).figure == Figure::none) continue;
    const std::string words = ", " + clue_in_words(clue, look.geometry->size());
    for (const Cell cell : clue.cells) clues[cell] += words;
  }
  for (const CellLook& cell : look.cells) {
    node.value += symbol_of(cell.digit);
    const auto letter = static_cast<char>(cell.origin);
    node.help += cell.conflict ? to_upper(letter) : letter;
    std::string words = cell_in_words(cell, look.symbols);
    const std::string& around = clues[node.value.size() - 1];
    if (words.empty() && !around.empty())
      words = cell.digit == kBlank ? "blank" : look.symbols.of(cell.digit);
    node.spoken.append(words).append(around).append("\n");
  }
  if (trim(node.spoken).empty()) node.spoken.clear();
  return node;
}

std::optional<int> cell_from_keys(Ui& ui, int size, std::optional<int> selected) {
  constexpr std::array<std::string_view, 4> kArrows = {"ArrowLeft", "ArrowRight", "ArrowUp",
                                                       "ArrowDown"};
  for (int i = 0; i < 4; ++i) {
    if (!ui.take_key(kArrows[i])) continue;
    if (!selected) return 0;
    const int step = i % 2 == 0 ? size - 1 : 1;
    return (*selected / size + (i >= 2 ? step : 0)) % size * size +
           (*selected % size + (i < 2 ? step : 0)) % size;
  }
  return std::nullopt;
}

/// In margins of this width above and to the left of `window`, the part of the grid on show.
void paint_numbers(Ui& ui, const GridFrame& frame, const Rect& window, float margin,
                   std::optional<int> selected) {
  for (const bool rows : {false, true}) {
    const Rect strip = rows ? Rect{window.x - margin, window.y, margin, window.h}
                            : Rect{window.x, window.y - margin, window.w, margin};
    const int chosen = !selected ? -1 : rows ? *selected / frame.size : *selected % frame.size;
    ui.clipped(strip, [&] {
      for (int i = 0; i < frame.size; ++i) {
        const Rect cell = frame.cell(i * (frame.size + 1));
        const Rect rect = rows ? Rect{strip.x, cell.y, margin - 2, cell.h}
                               : Rect{cell.x, strip.y, cell.w, margin - 3};
        ui.paint.symbol(rect, std::to_string(i + 1),
                        std::min(frame.step * 0.65F, margin * (frame.size > 9 ? 0.66F : 0.85F)),
                        i == chosen, i == chosen ? ui.theme.accent : ui.theme.muted);
      }
    });
  }
}

/// Where an enlarged grid lies behind `window`. It follows a drag, the wheel, and `followed` when
/// that moves.
GridFrame pan(Ui& ui, const Response& response, const Rect& window, const Geometry& geometry,
              std::optional<int> followed, bool dragged) {
  const int size = geometry.size();
  const float side =
      std::max(44.0F * static_cast<float>(size) + 2, 1.6F * std::max(window.w, window.h));
  float& x = ui.memory(response.id + "/x");
  float& y = ui.memory(response.id + "/y");
  const auto framed = [&] {
    x = std::clamp(x, 0.0F, side - window.w);
    y = std::clamp(y, 0.0F, side - window.h);
    return frame_grid(ui, {window.x - x, window.y - y, side, side}, geometry);
  };
  // It claims the drag at once, before the page can take it for scrolling.
  if (response.held && ui.claim_drag(response.id) && dragged) {
    x -= ImGui::GetIO().MouseDelta.x / ui.paint.scale();
    y -= ImGui::GetIO().MouseDelta.y / ui.paint.scale();
  }
  if (ui.pointer_in(window)) {
    x -= ImGui::GetIO().MouseWheelH * 100;
    y -= std::exchange(ImGui::GetIO().MouseWheel, 0) * 100;  // Or else the page would scroll too.
  }
  // It is 0 when the zoom begins.
  float& known = ui.memory(response.id + "/followed");
  const auto now = static_cast<float>(followed.value_or(-1) + 2);
  if (const float before = std::exchange(known, now); before != now && followed) {
    const Rect cell = framed().cell(*followed);
    if (before == 0 || cell.overlap(window).w * cell.overlap(window).h == 0) {
      x += cell.centre().x - window.centre().x;
      y += cell.centre().y - window.centre().y;
    } else {
      x += std::min(cell.x - window.x, std::max(0.0F, cell.right() - window.right()));
      y += std::min(cell.y - window.y, std::max(0.0F, cell.bottom() - window.bottom()));
    }
  }
  return framed();
}

/// `reached` is the latest other cell, plus one. A cell whose corner is only grazed does not count.
std::optional<GridStroke> stroke_over(const Ui& ui, const GridFrame& frame, float& reached) {
  const std::optional<int> from = frame.cell_at(ui.pressed_at());
  const std::optional<int> to = frame.cell_at(ui.pointer());
  if (ui.pointer_pressed()) reached = 0;
  if (to && to != from && frame.cell(*to).inset(frame.step * 0.15F).contains(ui.pointer()))
    reached = static_cast<float>(*to + 1);
  if (!from || reached == 0) return std::nullopt;
  return GridStroke{*from, static_cast<int>(reached) - 1};
}

}  // namespace

GridFrame grid_picture(Ui& ui, const Rect& square, const std::string& label, const GridLook& look) {
  const GridFrame frame = frame_grid(ui, square, *look.geometry);
  paint_grid(ui, frame, look);
  ui.add(node_for("table", frame.rect, label, look));
  return frame;
}

std::optional<int> grid_view(Ui& ui, const Rect& room, const std::string& label,
                             const GridLook& look, bool zoomed, std::optional<GridStroke>* stroke) {
  constexpr float kGutter = 18;
  const int size = look.geometry->size();
  const float side = std::min(room.w, room.h);
  GridFrame frame = frame_grid(ui, room.centred(side, side), *look.geometry);
  const Rect window =
      zoomed ? Rect{room.x + kGutter, room.y + kGutter, room.w - kGutter, room.h - kGutter}
             : frame.rect;
  const Response response = ui.add_control(node_for("grid", window, label, look));
  const bool dragged = std::hypot(ui.pointer().x - ui.pressed_at().x,
                                  ui.pointer().y - ui.pressed_at().y) > kDragThreshold;
  if (zoomed)
    frame = pan(ui, response, window, *look.geometry, look.in_view ? look.in_view : look.selected,
                dragged);

  if (zoomed || stroke != nullptr) ui.hold_scrolls(window, {.by_wheel = zoomed});
  if (stroke != nullptr && !zoomed && response.held && ui.claim_drag(response.id))
    *stroke = stroke_over(ui, frame, ui.memory(response.id + "/reached"));
  const float margin = margin_for(look.geometry->rules()) * frame.step;
  ui.clipped(window.inset(zoomed ? 0 : -4 - margin), [&] { paint_grid(ui, frame, look); });
  if (zoomed) ui.paint.outline(window, ui.theme.outline);
  if (zoomed || look.numbered)
    paint_numbers(ui, frame, window.inset(zoomed ? 0 : -margin), zoomed ? kGutter : 13,
                  look.selected);

  const bool stayed = stroke != nullptr && !zoomed &&
                      frame.cell_at(ui.pointer()) == frame.cell_at(ui.pressed_at()) &&
                      ui.memory(response.id + "/reached") == 0;
  if (response.clicked && ui.input.activated.empty() &&
      (stroke != nullptr && !zoomed ? stayed : !dragged)) {
    ui.focus_request = response.id;
    return frame.cell_at(ui.pointer());
  }
  return response.focused ? cell_from_keys(ui, size, look.selected) : std::nullopt;
}

}  // namespace evodoku::ui
