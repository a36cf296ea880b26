#include "panels/board.hpp"

#include <algorithm>
#include <array>

#include "app/inspection.hpp"
#include "app/library.hpp"
#include "base/text.hpp"
#include "genome/census.hpp"
#include "panels/mends.hpp"
#include "progress/narration.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

void overlay_solution(App& app, GridLook& look) {
  if (!shows_solution(app)) return;
  for (const int cell : cells_died_out(app)) look.cells[cell].ring = app.ui.theme.ink;
  for (std::size_t cell = 0; cell < look.cells.size(); ++cell) {
    const Digit right = (*app.desk().aids.solution())[cell];
    if (look.cells[cell].digit != right) look.cells[cell].note = right;
  }
}

}  // namespace

GridLook individual_look(const Run& run, GridView grid) {
  const Puzzle& puzzle = run.spec().puzzle;
  const Layout& layout = run.layout();
  GridLook look = look_of(puzzle.geometry(), grid, puzzle.givens());
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    const int cell = layout.cell_of(gene);
    if (layout.fixed()[gene] != kBlank && !puzzle.is_given(cell))
      look.cells[cell].origin = Origin::deduced;
  }
  return look;
}

GridLook best_look(const Run& run, const Theme& theme) {
  const Population& population = run.population();
  const Puzzle& puzzle = run.spec().puzzle;
  if (population.size() == 0) return look_of(puzzle.geometry(), puzzle.givens(), puzzle.givens());

  // After a restart the living best is worse than the best ever, which is what an ended run
  // reports.
  GridLook look = individual_look(
      run, run.stopped() ? run.champion() : run.layout().to_grid(population.genome(0)));
  // A solution is there to be read.
  if (run.evolution().stop() == ga::Stop::solved) return look;
  const Census census(run.layout(), population, 200);
  for (int index = 0; index < std::ssize(look.cells); ++index) {
    CellLook& cell = look.cells[index];
    const float share = census.share(index, cell.digit);
    if (cell.origin == Origin::evolved)
      cell.tint = theme.accent.faded(Theme::kTint * share * share);
  }
  return look;
}

void zoom_button(App& app, Rect& row, int size) {
  if (size < 12) return;
  const bool zoomed = app.desk().aids.zoomed;
  app.desk().aids.zoomed ^= button(app.ui, row.cut_right(row.h),
                                   {.label = zoomed ? "Zoom out" : "Zoom in",
                                    .icon = zoomed ? Icon::minus : Icon::plus,
                                    .look = Look::quiet,
                                    .icon_only = true,
                                    .id = "Zoom"});
}

float zoom_for(const App& app, const Rect& square, int size) {
  return app.desk().aids.zoomed && size >= 12
             ? std::max(1.6F, 44.0F * static_cast<float>(size) / square.w)
             : 1;
}

void board_caption(App& app, Column& column, const EditAt& edit_at) {
  Ui& ui = app.ui;
  const Puzzle& puzzle = app.session().puzzle();
  const std::string title =
      app.desk().title.empty() ? size_in_words(puzzle.size()) + " puzzle" : app.desk().title;
  const std::string facts = count_of(puzzle.given_count(), "given") + " \u00B7 " +
                            verdict_in_words(app.session().checker());
  Rect row = column.row(ui.control());
  const Rect pencil = row.cut_right(edit_at ? row.h : 0);
  zoom_button(app, row, puzzle.size());
  if (row.h >= 44) {
    heading(ui, row.cut_top(23), title);
    row.h -= 4;
  } else {
    heading(ui, row.cut_left(std::min(ui.paint.width(title, Type::strong), row.w * 0.55F), 12),
            title);
  }
  label(ui, row, facts, Type::small, ui.theme.muted);
  if (edit_at && button(ui, pencil,
                        {.label = "Edit the puzzle",
                         .icon = Icon::pencil,
                         .look = Look::quiet,
                         .icon_only = true,
                         .key = "e"})) {
    edit_at(app.desk().aids.selected.value_or(0), std::nullopt);
  }
}

void board(App& app, const Rect& square, const EditAt& edit_at) {
  Ui& ui = app.ui;
  Aids& aids = app.desk().aids;
  const Puzzle& puzzle = app.session().puzzle();
  GridLook look = best_look(app.session().run(), ui.theme);
  look.selected = aids.selected;
  ring_mends(app, look);
  overlay_solution(app, look);
  for (const int cell : aids.revealed) {
    if (aids.solution() && !app.session().run().begun())
      look.cells[cell] = {.digit = (*aids.solution())[cell], .origin = Origin::revealed};
  }
  if (const auto cell =
          grid_view(ui, square, "Best grid", look, zoom_for(app, square, puzzle.size()))) {
    aids.selected = cell == aids.selected ? std::nullopt : cell;
  }
  if (!aids.selected) return;

  // A digit typed on a chosen cell can only be meant as a given.
  const std::string key = ui.input.key;
  if (edit_at && key.size() == 1 && is_digit(key[0]) && key[0] - '0' <= puzzle.size() &&
      ui.take_key(key)) {
    edit_at(*aids.selected, static_cast<Digit>(key[0] - '0'));
  }
  if (ui.take_key("Escape")) aids.selected.reset();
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
  const bool deduced = run.begun() && run.counters().propagated > 0;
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
