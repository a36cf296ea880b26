#include "ui/grid_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <imgui.h>

#include "base/text.hpp"
#include "sudoku/puzzle.hpp"
#include "ui/scroll.hpp"

namespace evodoku::ui {
namespace {

void paint_lines(const Ui& ui, const GridFrame& frame, BoxShape shape) {
  const Rect& rect = frame.rect;
  const float pixel = 1 / ui.paint.scale();
  const float thin = std::max(pixel, std::floor(ui.paint.scale()) * pixel);
  const float thick = frame.step < 10   ? thin
                      : frame.step < 22 ? thin + pixel
                                        : std::max(2 * pixel, ui.paint.snap(1.6F));
  for (const bool boxes : {false, true}) {
    const float width = boxes ? thick : thin;
    const Colour colour = boxes ? ui.theme.muted : ui.theme.outline.faded(0.4F);
    for (int i = 1; i < frame.size; ++i) {
      const float along = ui.paint.snap(frame.step * static_cast<float>(i) - width / 2);
      if ((i % shape.columns == 0) == boxes)
        ui.paint.fill({rect.x + along, rect.y, width, rect.h}, colour);
      if ((i % shape.rows == 0) == boxes)
        ui.paint.fill({rect.x, rect.y + along, rect.w, width}, colour);
    }
  }
  ui.paint.outline(rect.inset(-thin), ui.theme.muted, 3, thick + 0.01F);
}

void paint_digits(Ui& ui, const GridFrame& frame, const GridLook& look) {
  const Theme& theme = ui.theme;
  const int count = static_cast<int>(look.cells.size());
  const float size = frame.step * (frame.step < 20 ? 0.76F : frame.step < 36 ? 0.64F : 0.52F);
  for (int index = 0; index < count; ++index) {
    const CellLook& cell = look.cells[index];
    if (cell.digit == kBlank) continue;
    const bool given = cell.origin == Origin::given;
    const Colour colour = given || cell.plain              ? theme.ink
                          : cell.origin == Origin::deduced ? theme.muted
                                                           : theme.accent;
    ui.paint.symbol(frame.cell(index), symbol_of(cell.digit), size, given, colour);
  }
  for (int index = 0; frame.step >= 20 && index < count; ++index) {
    const Rect rect = frame.cell(index);
    const Digit note = look.cells[index].note;
    if (note != kBlank)
      ui.paint.symbol({rect.x + 1, rect.y + 1, rect.w * 0.26F, rect.h * 0.32F}, symbol_of(note),
                      frame.step * 0.26F, true, theme.ink);
  }
}

Node node_for(std::string_view role, const Rect& rect, const std::string& label,
              const GridLook& look) {
  Node node = {.role = role,
               .label = label,
               .rect = rect,
               .position = static_cast<float>(look.selected.value_or(-1))};
  for (const CellLook& cell : look.cells) {
    node.value += symbol_of(cell.digit);
    const auto letter = static_cast<char>(cell.origin);
    node.help += cell.conflict ? to_upper(letter) : letter;
  }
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

}  // namespace

GridLook look_of(const Geometry& geometry, GridView grid, GridView givens) {
  const std::vector<bool> conflicts = find_conflicts(geometry, grid);
  GridLook look = {&geometry};
  look.cells.reserve(grid.size());
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    look.cells.push_back({.digit = grid[cell],
                          .origin = givens[cell] != kBlank ? Origin::given : Origin::evolved,
                          .conflict = conflicts[cell]});
  }
  return look;
}

Rect GridFrame::cell(int index) const {
  const int row = index / size;
  return {rect.x + step * static_cast<float>(index % size), rect.y + step * static_cast<float>(row),
          step, step};
}

std::optional<int> GridFrame::cell_at(Point point) const {
  if (!rect.contains(point)) return std::nullopt;
  const auto index = [&](float along) {
    return std::min(size - 1, static_cast<int>(along / step));
  };
  return index(point.y - rect.y) * size + index(point.x - rect.x);
}

GridFrame frame_grid(const Ui& ui, const Rect& square, int size) {
  const auto count = static_cast<float>(size);
  const float step =
      std::max(1.0F, std::floor((square.w - 2) * ui.paint.scale() / count)) / ui.paint.scale();
  const Rect rect = square.centred(step * count, step * count);
  return {{ui.paint.snap(rect.x), ui.paint.snap(rect.y), rect.w, rect.h}, size, step};
}

void paint_grid(Ui& ui, const GridFrame& frame, const GridLook& look) {
  const Theme& theme = ui.theme;
  const int count = static_cast<int>(look.cells.size());
  ui.paint.fill(frame.rect, theme.card);
  for (int index = 0; index < count; ++index) {
    const CellLook& cell = look.cells[index];
    const Rect rect = frame.cell(index);
    if (cell.tint.alpha > 0) ui.paint.fill(rect, cell.tint);
    if (cell.ring)
      ui.paint.ring(rect.centre(), frame.step * 0.42F, *cell.ring, frame.step < 30 ? 1.5F : 2);
    if (!cell.conflict) continue;
    if (cell.origin != Origin::given) {
      // Clashes are everyday life in a population.
      const float radius = std::clamp(frame.step * 0.065F, 1.25F, 3.0F);
      ui.paint.disc({rect.right() - 2.4F * radius, rect.y + 2.4F * radius}, radius, theme.alert);
      continue;
    }
    const float side = std::min(frame.step * 0.3F, 14.0F);
    ui.paint.polygon(std::array{Point{rect.right() - side, rect.y}, Point{rect.right(), rect.y},
                                Point{rect.right(), rect.y + side}},
                     theme.alert);
  }
  paint_lines(ui, frame, look.geometry->shape());
  if (look.selected) ui.paint.outline(frame.cell(*look.selected).inset(-1), theme.accent, 3, 3);
  if (frame.step >= 8) paint_digits(ui, frame, look);
}

GridFrame grid_picture(Ui& ui, const Rect& square, const std::string& label, const GridLook& look) {
  const GridFrame frame = frame_grid(ui, square, look.geometry->size());
  paint_grid(ui, frame, look);
  ui.add(node_for("table", frame.rect, label, look));
  return frame;
}

std::optional<int> grid_view(Ui& ui, const Rect& square, const std::string& label,
                             const GridLook& look, float zoom) {
  const int size = look.geometry->size();
  const Response response =
      ui.add_control(node_for("grid", frame_grid(ui, square, size).rect, label, look));
  float& pan_x = ui.memory(response.id + "/x");
  float& pan_y = ui.memory(response.id + "/y");
  const auto framed = [&] {
    const float reach = square.w * (zoom - 1);
    pan_x = std::clamp(pan_x, 0.0F, reach);
    pan_y = std::clamp(pan_y, 0.0F, reach);
    return frame_grid(ui, {square.x - pan_x, square.y - pan_y, square.w * zoom, square.w * zoom},
                      size);
  };

  // A zoomed grid claims the drag at once, before the page can take it for scrolling.
  const bool moved = std::hypot(ui.pointer().x - ui.pressed_at().x,
                                ui.pointer().y - ui.pressed_at().y) > kDragThreshold;
  if (zoom > 1 && response.held && ui.claim_drag(response.id) && moved) {
    pan_x -= ImGui::GetIO().MouseDelta.x / ui.paint.scale();
    pan_y -= ImGui::GetIO().MouseDelta.y / ui.paint.scale();
  }

  std::optional<int> chosen;
  if (response.clicked && ui.input.activated.empty() && !moved) {
    chosen = framed().cell_at(ui.pointer());
    ui.focus_request = response.id;
  } else if (response.focused) {
    chosen = cell_from_keys(ui, size, look.selected);
  }
  // The view follows the chosen cell, however it was moved.
  float& followed = ui.memory(response.id + "/followed");
  if (const float now = static_cast<float>(look.selected.value_or(-1)) + zoom / 100;
      std::exchange(followed, now) != now && look.selected) {
    const Rect cell = framed().cell(*look.selected);
    pan_x += std::min(cell.x - square.x, std::max(0.0F, cell.right() - square.right()));
    pan_y += std::min(cell.y - square.y, std::max(0.0F, cell.bottom() - square.bottom()));
  }

  ui.clipped(square.inset(zoom > 1 ? 0 : -3), [&] { paint_grid(ui, framed(), look); });
  if (zoom > 1) ui.paint.outline(square, ui.theme.outline);
  return chosen;
}

}  // namespace evodoku::ui
