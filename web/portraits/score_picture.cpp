#include "portraits/score_picture.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "grids/anatomy.hpp"
#include "portraits/grid_portrayer.hpp"
#include "sudoku/drawing.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

constexpr float kTag = 26;

void score_tag(Ui& ui, const Rect& tag, int distinct, bool perfect) {
  const auto colour = perfect ? ui.theme.accent : ui.theme.alert;
  ui.paint.fill(tag.inset(1), colour.faded(perfect ? 0.08F : 0.16F), 4);
  if (std::min(tag.w, tag.h) < 16) return;
  ui.paint.text(tag.inset(-2, 0), std::to_string(distinct),
                perfect ? Type::small : Type::small_strong, colour, Align::centre);
}

float largest_side(const Column& column, int size) {
  if (column.has_floor()) return std::max(column.room() - kTag - 56, 100.0F);
  return size > 9 ? 460.0F : 320.0F;
}

}  // namespace

std::optional<int> score_picture(Ui& ui, Column& column, const Run& run, GenesView genes,
                                 std::optional<int> unit) {
  const Geometry& geometry = sudoku_space_of(run).puzzle().geometry();
  const int size = geometry.size();
  const auto [box_rows, box_columns] = geometry.shape();
  const float outside = margin_for(geometry.rules());
  const Grid grid = grid_of(genes);

  // The boxes' scores stand in a small table of their own: beside the grid, or else under it.
  const Point table = {kTag * static_cast<float>(box_rows), kTag * static_cast<float>(box_columns)};
  const bool beside = column.w >= 330 + table.x || column.has_floor();
  const float side =
      std::min(column.w - kTag - (beside ? table.x + 20 : 0), largest_side(column, size));
  const Rect area =
      column.row(side + kTag, 4).centred(side + kTag + (beside ? table.x + 20 : 0), side + kTag);
  const GridFrame frame =
      grid_picture(ui, {area.x, area.y, side, side}, "Scored grid", individual_look(run, genes));
  Rect boxes = beside ? Rect{area.right() - table.x, area.y, table.x, table.y + 22}
                      : column.row(table.y + 22, 6).centred(table.x, table.y + 22);
  ui.paint.text(boxes.cut_top(22).inset(-20, 0), geometry.is_jigsaw() ? "Regions" : "Boxes",
                Type::small, ui.theme.muted, Align::centre);

  std::optional<int> picked;
  for (int index = 0; index < geometry.unit_count(); ++index) {
    const Rect cells =
        rect_around(frame, geometry.unit(index).front(), geometry.unit(index).back());
    const int n = index % size;
    const int band = n / box_rows;
    const UnitKind kind = geometry.kind_of(index);
    const Rect tag =
        kind == UnitKind::row
            ? Rect{cells.right() + 3 + outside * frame.step, cells.y, kTag - 3, cells.h}
        : kind == UnitKind::column
            ? Rect{cells.x, cells.bottom() + 3 + outside * frame.step, cells.w, kTag - 3}
            : Rect{boxes.x + kTag * static_cast<float>(n % box_rows),
                   boxes.y + kTag * static_cast<float>(band), kTag, kTag};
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

}  // namespace evodoku
