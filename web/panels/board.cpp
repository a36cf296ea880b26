#include "panels/board.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "ga/census.hpp"
#include "run/narration.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

GridLook individual_look(const Run& run, GridView grid) {
  const Puzzle& puzzle = run.spec().puzzle;
  const Layout& layout = run.evolution().layout();
  GridLook look = look_of(puzzle.geometry(), grid, puzzle.givens());
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    const int cell = layout.cell_of(gene);
    if (layout.fixed()[gene] != kBlank && !puzzle.is_given(cell))
      look.cells[cell].origin = Origin::deduced;
  }
  return look;
}

GridLook best_look(const Run& run, const Theme& theme) {
  const Evolution& evolution = run.evolution();
  const Population& population = evolution.population();
  const Puzzle& puzzle = run.spec().puzzle;
  if (population.size() == 0) return look_of(puzzle.geometry(), puzzle.givens(), puzzle.givens());

  // After a restart the living best is worse than the best ever, which is what an ended run
  // reports.
  GridLook look = individual_look(
      run, run.stopped() ? evolution.champion() : evolution.layout().to_grid(population.genome(0)));
  const Census census(evolution.layout(), population, 200);
  for (int index = 0; index < std::ssize(look.cells); ++index) {
    CellLook& cell = look.cells[index];
    const float share = census.share(index, cell.digit);
    if (cell.origin == Origin::evolved)
      cell.tint = theme.accent.faded(Theme::kTint * share * share);
  }
  return look;
}

void board_caption(App& app, Column& column) {
  Ui& ui = app.ui;
  const Puzzle& puzzle = app.session().puzzle();
  const std::string side = std::to_string(puzzle.size());
  const std::string facts = count_of(puzzle.given_count(), "given") + " \u00B7 " +
                            verdict_in_words(app.session().checker());
  Rect row = column.row(36);
  const Rect right = row.cut_right(std::min(ui.paint.width(facts, Type::small), row.w - 70), 10);
  heading(ui, row, app.title.empty() ? side + "\u00D7" + side + " puzzle" : app.title);
  label(ui, right, facts, Type::small, ui.theme.muted, Align::right);
}

void board(App& app, const Rect& square) {
  grid_picture(app.ui, square, "Best grid", best_look(app.session().run(), app.ui.theme));
}

void board_legend(App& app, Column& column) {
  Ui& ui = app.ui;
  const Theme& theme = ui.theme;
  const Run& run = app.session().run();
  Rect row = column.row(20, 8);
  const auto entry = [&](float width, std::string_view text) {
    const Rect sample = row.cut_left(width, 5).centred(width, 14);
    ui.paint.text(
        row.cut_left(std::min(row.w, ui.paint.width(text, Type::small)), ui.narrow() ? 9 : 16),
        text, Type::small, theme.muted);
    return sample;
  };
  const bool deduced = run.begun() && run.evolution().counters().propagated > 0;
  const bool roomy = column.w > (deduced ? 560 : 460);

  ui.paint.text(entry(9, "given"), "5", Type::small_strong, theme.ink);
  if (deduced)
    ui.paint.text(entry(9, roomy ? "propagated" : "logic"), "5", Type::small, theme.muted);
  const Rect shades = entry(deduced && !roomy ? 24 : 36,
                            roomy ? "evolved: deeper where more grids agree" : "grids agree");
  for (int i = 0; i < 3; ++i)
    ui.paint.fill(shades.part(i, 3),
                  theme.accent.faded(Theme::kTint * static_cast<float>(i * i + 1) / 5));
  const Rect mark = entry(10, "conflict").centred(10, 10);
  ui.paint.polygon(std::array{Point{mark.x, mark.y}, Point{mark.right(), mark.y},
                              Point{mark.right(), mark.bottom()}},
                   theme.alert);
}

}  // namespace evodoku
