#include "inspectors/crossover_picture.hpp"

#include <algorithm>
#include <array>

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
    CellLook& cell = look.cells[run.layout().cell_of(static_cast<int>(gene))];
    cell.conflict = false;
    cell.plain = true;
    if (only.value_or(story.sources[gene]) == story.sources[gene])
      cell.tint = tint_for(app.ui.theme, story.sources[gene]);
  }
  return look;
}

std::vector<std::vector<int>> cycles_in(const ga::Mix& mix, int unit, int size) {
  std::vector<std::vector<int>> cycles = mix.cycles;
  std::erase_if(cycles, [&](const std::vector<int>& genes) { return genes[0] / size != unit; });
  return cycles;
}

/// Between the parents and the child: which parent each gene of the unit was told to follow.
void draw_mix(Ui& ui, const Rect& band, const ga::Mix& mix, int unit, int size) {
  const auto colour_at = [&](int gene) {
    return side_colour(ui.theme, mix.from_second[gene] ? 1 : 0);
  };
  const auto letter_at = [&](int gene) { return mix.from_second[gene] ? "B" : "A"; };
  const auto part_at = [&](int gene) { return band.part(gene % size, size); };
  float y = band.y + 12;
  for (const std::vector<int>& cycle : cycles_in(mix, unit, size)) {
    const Colour colour = colour_at(cycle.front());
    const float left = part_at(cycle.front()).centre().x;
    ui.paint.fill({left, y - 1, part_at(cycle.back()).centre().x - left, 2}, colour);
    for (const int gene : cycle) ui.paint.disc({part_at(gene).centre().x, y}, 4.5F, colour);
    ui.paint.text({band.right() + 4, y - 9, 14, 18}, letter_at(cycle.front()), Type::small_strong,
                  colour);
    y += 14;
  }
  if (mix.by == ga::Mix::By::cycles) return;
  const bool coins = mix.by == ga::Mix::By::coins;
  for (int gene = unit * size; gene < (unit + 1) * size; ++gene) {
    const Rect part = part_at(gene);
    if (coins && part.w > 21) ui.paint.ring(part.centre(), 9, colour_at(gene), 1.25F);
    ui.paint.text(part, letter_at(gene), Type::small_strong, colour_at(gene), Align::centre);
    if (!coins && gene % size > 0 && mix.from_second[gene] != mix.from_second[gene - 1])
      ui.paint.fill({part.x - 1, band.y, 2, band.h}, ui.theme.ink);
  }
}

void draw_strip(Ui& ui, Column& column, const std::vector<Captioned>& grids, const Layout& layout,
                const ga::Mix& mix, int unit) {
  constexpr float kName = 42;
  const int size = layout.size();
  const float step = std::min(40.0F, (column.w - kName - 18) / static_cast<float>(size));
  const float width = step * static_cast<float>(size);
  const float left = column.x + (column.w - width + kName - 18) / 2;
  const float top = column.y;
  std::string spoken;
  for (std::size_t which = 0; which < 3; ++which) {
    if (which == 2) {
      const Rect band = column.row(
          std::max(30.0F, 14 * static_cast<float>(cycles_in(mix, unit, size).size()) + 10), 2);
      draw_mix(ui, {left, band.y, width, band.h}, mix, unit, size);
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
      const std::string symbol = layout.symbols().of(cell.digit);
      ui.paint.symbol(box, symbol, step * (step < 20 ? 0.8F : 0.55F), cell.origin == Origin::given,
                      ui.theme.ink);
      spoken.append(" ").append(symbol);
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
  const Layout& layout = app.session().run().layout();
  const std::vector<Captioned> grids = {
      {"Parent A", tinted(app, story, story.parents[0].genome, Source::first),
       side_colour(ui.theme, 0)},
      {"Parent B", tinted(app, story, story.parents[1].genome, Source::second),
       side_colour(ui.theme, 1)},
      {"Child", tinted(app, story, story.record.crossed, std::nullopt)}};

  const bool boxes = layout.encoding() == Encoding::boxes;
  const int first_unit = layout.geometry().unit_index(boxes ? UnitKind::box : UnitKind::row, 0);
  int& unit = app.desk().inspection.strip_unit;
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
  const ga::Mix& mix = story.record.notes.mix;
  draw_strip(ui, column, grids, layout, mix, unit);
  column.gap(6);
  const char* const marks =
      mix.by == ga::Mix::By::cycles ? "Joined dots are one cycle, and the letter says who gave it."
      : mix.by == ga::Mix::By::coins
          ? "Each letter is a coin."
          : "The letters say which parent each part was to follow, and a bar is a cut.";
  hint(ui, column,
       std::string(marks) +
           " Blue is from A, orange from B and pink from neither; the child's plain cells are the "
           "same in both parents.");
}

}  // namespace evodoku
