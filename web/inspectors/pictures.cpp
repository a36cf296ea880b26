#include "inspectors/pictures.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "genome/fitness.hpp"
#include "inspect/anatomy.hpp"
#include "panels/board.hpp"
#include "sudoku/drawing.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

void score_tag(Ui& ui, const Rect& tag, int distinct, bool perfect) {
  const auto colour = perfect ? ui.theme.accent : ui.theme.alert;
  ui.paint.fill(tag.inset(1), colour.faded(perfect ? 0.08F : 0.16F), 4);
  if (std::min(tag.w, tag.h) < 16) return;
  ui.paint.text(tag.inset(-2, 0), std::to_string(distinct),
                perfect ? Type::small : Type::small_strong, colour, Align::centre);
}

}  // namespace

GridLook genome_look(const Run& run, GenomeView genome) {
  return individual_look(run, run.layout().to_grid(genome));
}

std::vector<GridFrame> grid_row(Ui& ui, Column& column, const std::vector<Captioned>& grids) {
  constexpr float kGap = 14;
  const int count = static_cast<int>(grids.size());
  const int per_row = column.w < 480 ? std::min(count, 2) : count;
  const float side = std::min((column.w + kGap) / static_cast<float>(per_row) - kGap, 250.0F);
  std::vector<GridFrame> frames;
  for (int first = 0; first < count; first += per_row) {
    const int here = std::min(per_row, count - first);
    const Rect row = column.row(side + 24, 10)
                         .centred((side + kGap) * static_cast<float>(here) - kGap, side + 24);
    for (int i = 0; i < here; ++i) {
      const Captioned& grid = grids[first + i];
      Rect part = row.part(i, here, kGap);
      ui.paint.text(part.cut_top(22, 2), grid.caption, Type::small_strong,
                    grid.colour.value_or(ui.theme.ink), Align::centre);
      frames.push_back(grid_picture(ui, part, grid.caption, grid.look));
    }
  }
  return frames;
}

Rect unit_rect(const GridFrame& frame, const Geometry& geometry, int unit) {
  const Rect first = frame.cell(geometry.unit(unit).front());
  const Rect last = frame.cell(geometry.unit(unit).back());
  return {first.x, first.y, last.right() - first.x, last.bottom() - first.y};
}

int stepper(Ui& ui, Rect row, const std::string& what, const std::string& shown, int value,
            int count) {
  const float side = row.h;
  if (button(ui, row.cut_left(side),
             {.label = "Previous " + what, .icon = Icon::left, .icon_only = true}))
    value += count - 1;
  const Rect next = row.cut_right(side);
  label(ui, row, shown, Type::strong, ui.theme.ink, Align::centre);
  if (button(ui, next, {.label = "Next " + what, .icon = Icon::right, .icon_only = true})) ++value;
  return value % count;
}

std::optional<int> score_picture(Ui& ui, Column& column, const Run& run, GenomeView genome,
                                 std::optional<int> unit) {
  constexpr float kMargin = 26;
  const Geometry& geometry = run.spec().puzzle.geometry();
  const int size = geometry.size();
  const auto [box_rows, box_columns] = geometry.shape();
  const float outside = margin_for(geometry.rules());
  const Grid grid = run.layout().to_grid(genome);

  // The boxes' scores stand in a small table of their own: beside the grid, or else under it.
  const Point table = {kMargin * static_cast<float>(box_rows),
                       kMargin * static_cast<float>(box_columns)};
  const bool beside = column.w >= 330 + table.x;
  const float side =
      std::min(column.w - kMargin - (beside ? table.x + 20 : 0), size > 9 ? 460.0F : 320.0F);
  const Rect area = column.row(side + kMargin, 4)
                        .centred(side + kMargin + (beside ? table.x + 20 : 0), side + kMargin);
  const GridFrame frame =
      grid_picture(ui, {area.x, area.y, side, side}, "Scored grid", genome_look(run, genome));
  Rect boxes = beside ? Rect{area.right() - table.x, area.y, table.x, table.y + 22}
                      : column.row(table.y + 22, 6).centred(table.x, table.y + 22);
  ui.paint.text(boxes.cut_top(22).inset(-20, 0), geometry.is_jigsaw() ? "Regions" : "Boxes",
                Type::small, ui.theme.muted, Align::centre);

  std::optional<int> picked;
  for (int index = 0; index < geometry.unit_count(); ++index) {
    const Rect cells = unit_rect(frame, geometry, index);
    const int n = index % size;
    const int band = n / box_rows;
    const UnitKind kind = geometry.kind_of(index);
    const Rect tag =
        kind == UnitKind::row
            ? Rect{cells.right() + 3 + outside * frame.step, cells.y, kMargin - 3, cells.h}
        : kind == UnitKind::column
            ? Rect{cells.x, cells.bottom() + 3 + outside * frame.step, cells.w, kMargin - 3}
            : Rect{boxes.x + kMargin * static_cast<float>(n % box_rows),
                   boxes.y + kMargin * static_cast<float>(band), kMargin, kMargin};
    const int distinct = distinct_digits(geometry, grid, index);
    const bool scattered = kind == UnitKind::box && geometry.is_jigsaw();
    score_tag(ui, tag, distinct, distinct == size);
    if (unit == index) {
      ui.paint.outline(tag, ui.theme.ink, 4, 2);
      if (!scattered) ui.paint.outline(cells.inset(-1), ui.theme.ink, 3, 3);
      for (const Cell cell : scattered ? geometry.unit(index) : std::span<const Cell>())
        ui.paint.fill(frame.cell(cell), ui.theme.ink.faded(0.14F));
    }
    if (ui.tapped(tag) ||
        (unit && !scattered && kind == geometry.kind_of(*unit) && ui.tapped(cells)))
      picked = index;
  }

  paragraph(ui, column, score_in_words(geometry, grid), Type::strong, ui.theme.ink);
  column.gap(8);
  return picked;
}

void bar_chart(Ui& ui, const Rect& rect, const std::string& name, const std::string& summary,
               const std::vector<Bar>& bars) {
  Rect plot = rect;
  const Rect labels = plot.cut_bottom(20);
  const int count = static_cast<int>(bars.size());
  const float slot = std::min(plot.w / static_cast<float>(count), 56.0F);
  const float tallest = std::max(std::ranges::max(bars, {}, &Bar::value).value, 1e-6F);
  const int every = static_cast<int>(std::ceil((ui.paint.width(bars.back().label, Type::small) +
                                                (bars.back().label.size() > 1 ? 12.0F : 2.0F)) /
                                               slot));
  ui.paint.fill({plot.x, plot.bottom(), plot.w, 1}, ui.theme.outline);
  plot = plot.centred(slot * static_cast<float>(count), plot.h);
  for (int i = 0; i < count; ++i) {
    const Rect part = plot.part(i, count).inset(slot > 8 ? 1.5F : 0.5F, 0);
    const float height = bars[i].value > 0 ? std::max(2.0F, part.h * bars[i].value / tallest) : 0;
    ui.paint.fill({part.x, part.bottom() - height, part.w, height},
                  ui.theme.accent.faded(bars[i].marked ? 1 : 0.55F), 2);
    const Rect under = {part.centre().x - 24, labels.y + 3, 48, 18};
    if ((count - 1 - i) % every == 0)
      ui.paint.text(under, bars[i].label, bars[i].marked ? Type::small_strong : Type::small,
                    bars[i].marked ? ui.theme.ink : ui.theme.muted, Align::centre);
    if (bars[i].marked) ui.paint.ring(under.centre(), 9.5F, ui.theme.ink, 1.25F);
  }
  ui.add({.role = "image", .label = name, .value = summary, .rect = rect});
}

}  // namespace evodoku
