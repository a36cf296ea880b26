#include "inspectors/crossover_picture.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "app/inspection.hpp"
#include "inspectors/pictures.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

Colour tint_for(const Theme& theme, Source source) {
  if (source == Source::both) return {0, 0};
  return (source == Source::neither ? theme.series[3]
                                    : side_colour(theme, source == Source::first ? 0 : 1))
      .faded(Theme::kTint);
}

/// A parent is tinted where the child took its digit.
GridLook tinted(const App& app, const BirthStory& story, GenomeView genome,
                std::optional<Source> only) {
  const Run& run = app.session().run();
  GridLook look = genome_look(run, genome);
  for (std::size_t gene = 0; gene < genome.size(); ++gene) {
    CellLook& cell = look.cells[run.evolution().layout().cell_of(static_cast<int>(gene))];
    cell.conflict = false;
    cell.plain = true;
    if (only.value_or(story.sources[gene]) == story.sources[gene])
      cell.tint = tint_for(app.ui.theme, story.sources[gene]);
  }
  return look;
}

bool has(std::uint32_t positions, int i) { return (positions >> i & 1) != 0; }

/// Between the parents and the child: which parent each position was told to follow.
void draw_plan(Ui& ui, const Rect& band, const UnitPlan& plan, int size) {
  const auto colour_at = [&](int i) { return side_colour(ui.theme, has(plan.chosen, i) ? 1 : 0); };
  const auto letter_at = [&](int i) { return has(plan.chosen, i) ? "B" : "A"; };
  float y = band.y + 12;
  for (const std::uint32_t cycle : plan.cycles) {
    const int first = std::countr_zero(cycle);
    const float left = band.part(first, size).centre().x;
    ui.paint.fill({left, y - 1, band.part(31 - std::countl_zero(cycle), size).centre().x - left, 2},
                  colour_at(first));
    for (int i = 0; i < size; ++i) {
      if (has(cycle, i)) ui.paint.disc({band.part(i, size).centre().x, y}, 4.5F, colour_at(i));
    }
    ui.paint.text({band.right() + 4, y - 9, 14, 18}, letter_at(first), Type::small_strong,
                  colour_at(first));
    y += 14;
  }
  for (int i = 0; plan.cycles.empty() && !plan.by_cycles && i < size; ++i) {
    const Rect part = band.part(i, size);
    if (plan.coins && part.w > 21) ui.paint.ring(part.centre(), 9, colour_at(i), 1.25F);
    ui.paint.text(part, letter_at(i), Type::small_strong, colour_at(i), Align::centre);
    if (!plan.coins && i > 0 && has(plan.chosen, i) != has(plan.chosen, i - 1))
      ui.paint.fill({part.x - 1, band.y, 2, band.h}, ui.theme.ink);
  }
}

void draw_strip(Ui& ui, Column& column, const std::vector<Captioned>& grids, const Layout& layout,
                const UnitPlan& plan, int unit) {
  constexpr float kName = 42;
  const int size = layout.size();
  const float step = std::min(40.0F, (column.w - kName - 18) / static_cast<float>(size));
  const float width = step * static_cast<float>(size);
  const float left = column.x + (column.w - width + kName - 18) / 2;
  const float top = column.y;
  std::string spoken;
  for (std::size_t which = 0; which < 3; ++which) {
    if (which == 2) {
      const Rect band =
          column.row(std::max(30.0F, 14 * static_cast<float>(plan.cycles.size()) + 10), 2);
      draw_plan(ui, {left, band.y, width, band.h}, plan, size);
    }
    const Rect row = column.row(std::max(step, 20.0F), 2);
    const std::string name = std::array{"A", "B", "Child"}[which];
    ui.paint.text({left - kName, row.y, kName - 6, row.h}, name, Type::small_strong,
                  grids[which].colour.value_or(ui.theme.ink), Align::right);
    spoken += name + ":";
    for (int i = 0; i < size; ++i) {
      const CellLook& cell = grids[which].look.cells[layout.cell_of(unit * size + i)];
      const Rect box = Rect{left, row.y, width, row.h}.part(i, size).inset(0.5F, 0);
      ui.paint.fill(box, cell.tint.alpha > 0 ? cell.tint : ui.theme.well, 4);
      ui.paint.symbol(box, symbol_of(cell.digit), step * (step < 20 ? 0.8F : 0.55F),
                      cell.origin == Origin::given, ui.theme.ink);
      spoken.append(" ").push_back(symbol_of(cell.digit));
    }
    spoken += ". ";
  }
  ui.add({.role = "image",
          .label = "The unit in the parents and the child",
          .value = spoken,
          .rect = {column.x, top, column.w, column.y - top}});
}

}  // namespace

void crossover_picture(App& app, Column& column, const BirthStory& story) {
  Ui& ui = app.ui;
  const Layout& layout = app.session().run().evolution().layout();
  const std::vector<Captioned> grids = {
      {"Parent A", tinted(app, story, story.parents[0].genome, Source::first),
       side_colour(ui.theme, 0)},
      {"Parent B", tinted(app, story, story.parents[1].genome, Source::second),
       side_colour(ui.theme, 1)},
      {"Child", tinted(app, story, story.record.crossed, std::nullopt)}};

  const bool boxes = layout.encoding() == Encoding::boxes;
  const int first_unit = layout.geometry().unit_index(boxes ? UnitKind::box : UnitKind::row, 0);
  int& unit = app.inspection->strip_unit;
  unit %= layout.size();
  for (const GridFrame& frame : grid_row(ui, column, grids)) {
    ui.paint.outline(unit_rect(frame, layout.geometry(), first_unit + unit).inset(-1), ui.theme.ink,
                     2, 2);
    for (int i = 0; i < layout.size(); ++i) {
      if (ui.tapped(unit_rect(frame, layout.geometry(), first_unit + i))) unit = i;
    }
  }

  const Rect row = column.row(ui.control(), 8);
  unit = stepper(ui, row.centred(std::min(row.w, 240.0F), row.h), boxes ? "box" : "row",
                 (boxes ? "Box " : "Row ") + std::to_string(unit + 1), unit, layout.size());
  const UnitPlan plan = plan_for_unit(story, unit, layout.size());
  draw_strip(ui, column, grids, layout, plan, unit);
  column.gap(6);
  const char* const marks =
      plan.by_cycles ? "Joined dots are one cycle, and the letter says who gave it."
      : plan.coins   ? "Each letter is a coin."
                     : "The letters say which parent each part was to follow, and a bar is a cut.";
  hint(ui, column,
       std::string(marks) +
           " Blue is from A, orange from B and pink from neither; the child's plain cells are the "
           "same in both parents.");
}

}  // namespace evodoku
