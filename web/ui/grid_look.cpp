#include "ui/grid_look.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "ui/clue_painter.hpp"

namespace evodoku::ui {
namespace {

void paint_lines(const Ui& ui, const GridFrame& frame, const Geometry& geometry) {
  const bool boxless = has_rule(geometry.rules(), Rule::jigsaw) || geometry.shape().rows == 1;
  const BoxShape shape = boxless ? BoxShape{frame.size, frame.size} : geometry.shape();
  const Rect& rect = frame.rect;
  const float pixel = 1 / ui.paint.scale();
  const float thin = std::max(pixel, std::floor(ui.paint.scale()) * pixel);
  const float thick = frame.step < 10   ? thin
                      : frame.step < 22 ? thin + pixel
                                        : std::max(2 * pixel, ui.paint.snap(1.6F));
  for (const bool boxes : {false, true}) {
    if (!boxes && is_large(frame.size) && frame.step < 13) continue;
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

/// What was read, set off from the picture behind it.
void paint_badge(Ui& ui, const Rect& rect, const std::string& text, Colour colour) {
  ui.paint.fill(rect.inset(-0.75F), ui.theme.card, 2);
  ui.paint.fill(rect, colour, 2);
  ui.paint.symbol(rect, text, rect.h * (text.size() > 1 ? 0.8F : 0.9F), true, ui.theme.card);
}

/// Cages and regions over a picture, where dashes and heavy lines would pass for its own.
void paint_read_shapes(Ui& ui, const GridFrame& frame, const Rules& rules) {
  for (const Clue& clue : rules) {
    if (clue.rule != Rule::killer && clue.rule != Rule::jigsaw) continue;
    for (const Cell cell : clue.cells) {
      const Rect rect = frame.cell(cell);
      const auto ends = [&](int other) { return std::ranges::count(clue.cells, other) == 0; };
      if (cell % frame.size > 0 && ends(cell - 1))
        ui.paint.fill({rect.x - 1.25F, rect.y, 2.5F, rect.h}, ui.theme.accent);
      if (cell >= frame.size && ends(cell - frame.size))
        ui.paint.fill({rect.x, rect.y - 1.25F, rect.w, 2.5F}, ui.theme.accent);
    }
    const Rect first = frame.cell(clue.cells[0]);
    if (!clue.values.empty())
      paint_badge(ui, {first.x + first.w * 0.55F, first.y + 2, first.w * 0.42F, first.h * 0.38F},
                  std::to_string(clue.values[0]), ui.theme.accent);
  }
}

void paint_digits(Ui& ui, const GridFrame& frame, const GridLook& look) {
  const Theme& theme = ui.theme;
  const int count = static_cast<int>(look.cells.size());
  const float size = frame.step * (frame.step < 20 ? 0.76F : frame.step < 36 ? 0.64F : 0.52F);
  for (int index = 0; index < count; ++index) {
    const CellLook& cell = look.cells[index];
    if (cell.digit == kBlank ||
        !ui.screen().inset(-frame.step).contains(frame.cell(index).centre()))
      continue;
    const bool given = cell.origin == Origin::given;
    const Colour colour = given || cell.plain              ? theme.ink
                          : cell.origin == Origin::deduced ? theme.muted
                                                           : theme.accent;
    const std::string symbol = look.symbols.of(cell.digit);
    const Rect rect = frame.cell(index);
    if (look.backdrop != nullptr) {
      // Clear of where a cage has its sum.
      const float drop = has_rule(look.geometry->rules(), Rule::killer) ? rect.h * 0.55F : 0.5F;
      paint_badge(ui, {rect.x + 0.5F, rect.y + drop, rect.w * 0.38F, rect.h * 0.44F}, symbol,
                  colour);
    } else {
      ui.paint.symbol(rect, symbol, symbol.size() > 1 ? size * 0.85F : size, given, colour);
    }
  }
  for (int index = 0; frame.step >= 20 && index < count; ++index) {
    const Rect rect = frame.cell(index);
    const Digit note = look.cells[index].note;
    if (note != kBlank)
      ui.paint.symbol({rect.x + 1, rect.y + 1, rect.w * 0.26F, rect.h * 0.32F},
                      look.symbols.of(note), frame.step * 0.26F, true, theme.ink);
  }
}

/// Each digit's mark has its own place in a cell.
Rect mark_rect(const GridFrame& frame, const GridLook& look, int cell, int digit) {
  const int columns = static_cast<int>(std::ceil(std::sqrt(frame.size)));
  const int rows = (frame.size + columns - 1) / columns;
  const int row = (digit - 1) / columns;
  const bool caged = has_rule(look.geometry->rules(), Rule::killer);
  Rect room = frame.cell(cell).inset(frame.step * (caged ? 0.12F : 0.05F));
  room.cut_top(caged ? frame.step * 0.15F : 0);  // For a cage's sum.
  Rect rect = room.part((digit - 1) % columns, columns);
  rect.h /= static_cast<float>(rows);
  rect.y += rect.h * static_cast<float>(row);
  return rect;
}

void paint_mark(Ui& ui, const Rect& rect, const GridLook& look, const CellLook& cell, Digit digit) {
  const Theme& theme = ui.theme;
  const bool lit = (cell.lit & only(digit)) != 0;
  const bool struck = (cell.struck & only(digit)) != 0;
  const bool same = digit == look.echoed;
  const bool strong = lit || struck || same;
  const Colour colour = struck ? theme.alert
                        : lit  ? theme.series[2]
                        : same ? theme.accent
                               : theme.muted;
  // Too small to read until the grid is zoomed.
  if (rect.w < 5.5F) return ui.paint.fill(rect.inset(strong ? 0 : rect.w * 0.25F), colour);

  const float radius = std::min(rect.w * 0.58F, 4 + rect.w * 0.3F);
  const auto [x, y] = rect.centre();
  const float reach = radius * 0.8F;
  if (lit || same) ui.paint.disc(rect.centre(), radius, colour.faded(lit ? 1 : Theme::kTint));
  if (struck && !lit)
    ui.paint.line(std::array{Point{x - reach, y + reach}, Point{x + reach, y - reach}}, colour,
                  1.25F);
  const float size =
      std::min(std::min(rect.w, rect.h * 1.1F) * (look.symbols.are_numbers() ? 0.8F : 1.05F),
               8 + rect.w * 0.35F);
  ui.paint.symbol(rect, look.symbols.of(digit), size, strong, lit ? theme.card : colour);
}

void paint_marks(Ui& ui, const GridFrame& frame, const GridLook& look, int index) {
  const CellLook& cell = look.cells[index];
  for (DigitSet rest = cell.digit == kBlank ? cell.marks : 0; rest != 0; rest &= rest - 1)
    paint_mark(ui, mark_rect(frame, look, index, lowest_digit(rest)), look, cell,
               lowest_digit(rest));
}

void paint_arrow(const Ui& ui, const Rect& from, const Rect& to) {
  const Point tail = from.centre();
  const Point tip = to.centre();
  const float length = std::hypot(tip.x - tail.x, tip.y - tail.y);
  const auto at = [&](float along, float aside) {
    const float dx = (tip.x - tail.x) / length;
    const float dy = (tip.y - tail.y) / length;
    return Point{tail.x + dx * along - dy * aside, tail.y + dy * along + dx * aside};
  };
  const float gap = from.w * 0.6F;
  const Colour colour = ui.theme.series[2].faded(0.75F);
  ui.paint.line(std::array{at(gap, 0), at(length - gap - 6, 0)}, colour, 1.5F);
  ui.paint.polygon(
      std::array{at(length - gap, 0), at(length - gap - 7, 3.5F), at(length - gap - 7, -3.5F)},
      colour);
}

/// In the same amber on any picture, and with a wedge for those who cannot tell it.
void paint_cross(const Ui& ui, const Rect& cell) {
  ui.paint.fill(cell, ui.theme.card.faded(0.6F));
  const Rect in = cell.inset(cell.w * 0.2F);
  for (const auto& [from, to] : {std::pair{in.y, in.bottom()}, std::pair{in.bottom(), in.y}})
    ui.paint.line(std::array{Point{in.x, from}, Point{in.right(), to}}, ui.theme.alert, 2);
}

void paint_doubt(const Ui& ui, const Rect& cell) {
  constexpr Colour kAmber = {0xF29D00};
  const float side = cell.w * 0.36F;
  ui.paint.fill(cell, kAmber.faded(Theme::kTint));
  ui.paint.outline(cell, kAmber, 0, 2.5F);
  ui.paint.polygon(
      std::array{Point{cell.right(), cell.bottom() - side}, Point{cell.right(), cell.bottom()},
                 Point{cell.right() - side, cell.bottom()}},
      kAmber);
}

/// Where digits would be too small, a cell is a shade for its origin, as deep as its digit is high.
void paint_shades(const Ui& ui, const GridFrame& frame, const GridLook& look) {
  for (int index = 0; index < std::ssize(look.cells); ++index) {
    const CellLook& cell = look.cells[index];
    if (cell.digit == kBlank) continue;
    const float depth = static_cast<float>(cell.digit) / static_cast<float>(frame.size);
    ui.paint.fill(frame.cell(index), shade_of(ui.theme, cell.origin, depth));
  }
}

GridLook look_with(const SharedGeometry& geometry, const Symbols& symbols, GridView grid,
                   GridView givens, Origin of_the_rest) {
  const std::vector<bool> conflicts = find_conflicts(*geometry, grid);
  GridLook look = {geometry, symbols};
  look.cells.reserve(grid.size());
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    look.cells.push_back({.digit = grid[cell],
                          .origin = givens[cell] != kBlank ? Origin::given : of_the_rest,
                          .conflict = conflicts[cell]});
  }
  return look;
}

/// What lies under a cell's digit.
void paint_ground(Ui& ui, const GridFrame& frame, const Rect& rect, const CellLook& cell) {
  if (cell.tint.alpha > 0) ui.paint.fill(rect, cell.tint);
  if (cell.ring)
    ui.paint.ring(rect.centre(), frame.step * 0.42F, *cell.ring, frame.step < 30 ? 1.5F : 2);
  if (!cell.conflict) return;
  if (cell.origin != Origin::given && cell.origin != Origin::player) {
    // Clashes are everyday life in a population.
    const float radius = std::clamp(frame.step * 0.065F, 1.25F, 3.0F);
    ui.paint.disc({rect.right() - 2.4F * radius, rect.y + 2.4F * radius}, radius, ui.theme.alert);
    return;
  }
  const float side = std::min(frame.step * 0.3F, 14.0F);
  ui.paint.polygon(std::array{Point{rect.right() - side, rect.y}, Point{rect.right(), rect.y},
                              Point{rect.right(), rect.y + side}},
                   ui.theme.alert);
}

}  // namespace

GridLook look_of(const Puzzle& puzzle, GridView grid) {
  return look_with(puzzle.shared_geometry(), puzzle.symbols(), grid, puzzle.givens(),
                   Origin::evolved);
}

GridLook look_of(const Sheet& sheet, const Theme& theme) {
  GridLook look =
      look_with(sheet.geometry(), sheet.symbols, sheet.filled(), sheet.givens, Origin::player);
  for (CellLook& cell : look.cells) {
    if (cell.conflict) cell.tint = theme.alert.faded(0.14F);
  }
  return look;
}

void flourish(Ui& ui, GridLook& look, float& age) {
  constexpr float kSeconds = 1.1F;
  if (age > kSeconds || ui.reduced_motion()) return;
  const int size = look.geometry->size();
  age += ui.seconds_since_last_frame();
  for (int cell = 0; cell < size * size; ++cell) {
    const int diagonal = cell / size + cell % size;
    const float away = static_cast<float>(diagonal) / static_cast<float>(2 * size) -
                       (1.6F * age / kSeconds - 0.3F);
    look.cells[cell].tint = ui.theme.accent.faded(std::max(0.0F, 0.36F - 1.3F * std::abs(away)));
  }
  ui.redraw();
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

GridFrame frame_grid(const Ui& ui, const Rect& square, const Geometry& geometry) {
  return frame_grid(ui, square, geometry.size(), margin_for(geometry.rules()));
}

GridFrame frame_grid(const Ui& ui, const Rect& square, int size, float margin) {
  const auto count = static_cast<float>(size);
  const float step =
      std::max(1.0F, std::floor((square.w - 2) * ui.paint.scale() / (count + 2 * margin))) /
      ui.paint.scale();
  const Rect rect = square.centred(step * count, step * count);
  return {{ui.paint.snap(rect.x), ui.paint.snap(rect.y), rect.w, rect.h}, size, step};
}

Colour shade_of(const Theme& theme, Origin origin, float depth) {
  if (origin == Origin::evolved) return theme.accent.faded(0.14F + 0.26F * depth);
  return theme.ink.faded(origin == Origin::given ? 0.2F : 0.1F);
}

void paint_grid(Ui& ui, const GridFrame& frame, const GridLook& look) {
  const Theme& theme = ui.theme;
  const int count = static_cast<int>(look.cells.size());
  ui.paint.fill(frame.rect, theme.card);
  if (look.backdrop != nullptr) ui.paint.image(frame.rect, *look.backdrop);
  Rules drawn = look.geometry->rules();
  if (look.backdrop != nullptr)
    std::erase_if(drawn, [](const Clue& clue) {
      return clue.rule == Rule::killer || clue.rule == Rule::jigsaw;
    });
  const Drawing drawing = drawing_of(drawn, frame.size);
  paint_shapes(ui, frame, drawing.under);
  const bool legible = frame.step >= (is_large(frame.size) ? 13.0F : 8.0F);
  if (is_large(frame.size) && !legible) paint_shades(ui, frame, look);
  for (int index = 0; index < count; ++index)
    paint_ground(ui, frame, frame.cell(index), look.cells[index]);
  if (look.backdrop == nullptr) paint_lines(ui, frame, *look.geometry);
  if (look.backdrop != nullptr) paint_read_shapes(ui, frame, look.geometry->rules());
  if (frame.step >= 8) paint_shapes(ui, frame, drawing.over);
  for (int index = 0; index < count; ++index) {
    if (look.cells[index].gap)
      ui.paint.fill(frame.cell(index).inset(legible ? 1 : -0.5F), theme.alert);
    if (look.cells[index].crossed_out) paint_cross(ui, frame.cell(index));
    if (look.cells[index].doubted) paint_doubt(ui, frame.cell(index));
  }
  if (look.selected) ui.paint.outline(frame.cell(*look.selected).inset(-1), theme.accent, 3, 3);
  if (!legible) return;
  paint_digits(ui, frame, look);
  for (const auto& [from, to] : look.arrows)
    paint_arrow(ui, mark_rect(frame, look, from.cell, from.digit),
                mark_rect(frame, look, to.cell, to.digit));
  for (int index = 0; index < count; ++index) paint_marks(ui, frame, look, index);
}

}  // namespace evodoku::ui
