#include "portraits/grid_portrayer.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "grids/anatomy.hpp"
#include "portraits/score_picture.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

GridLook look_of_portrait(const Theme& theme, const Run& run, const Portrait& portrait) {
  GridLook look = individual_look(run, portrait.genes);
  const bool tinted = std::ranges::any_of(
      portrait.marks, [](const Portrait::Mark& each) { return each.tint.has_value(); });
  for (std::size_t i = 0; i < portrait.marks.size(); ++i) {
    const auto& [tint, ringed, hidden] = portrait.marks[i];
    CellLook& cell = look.cells[i];
    cell.plain = tinted;
    cell.conflict &= !tinted;
    if (tint) cell.tint = tint->faded(0.24F);
    if (ringed) cell.ring = theme.ink;
    if (hidden) cell.digit = kBlank;
  }
  return look;
}

std::string how_it_scores(const Run& run, ga::Fitness fitness) {
  if (run.space().facts().fitness_is_objective)
    return sudoku_space_of(run).puzzle().geometry().has_only_units()
               ? "Fitness is their sum."
               : "Fitness is their sum, less a point for each fault against the other rules.";
  if (run.settings().fitness == "units")
    return "This run's fitness is their sum alone. It ignores the faults against other rules, "
           "which the usual fitness subtracts, as below.";
  return "This run's fitness is not their sum: it is " + format_number(fitness) + ".";
}

class GridPortrayer final : public Portrayer {
 public:
  void paint(Ui& ui, const Rect& square, const Run& run, const Portrait& portrait) const override {
    paint_grid(ui, frame_grid(ui, square, sudoku_space_of(run).puzzle().geometry()),
               look_of_portrait(ui.theme, run, portrait));
  }

  std::optional<int> picture(Ui& ui, const Rect& square, const std::string& label, const Run& run,
                             const Portrait& portrait) const override {
    const GridFrame frame =
        grid_picture(ui, square, label, look_of_portrait(ui.theme, run, portrait));
    if (!portrait.framed.empty())
      ui.paint.outline(
          rect_around(frame, portrait.framed.front(), portrait.framed.back()).inset(-1),
          ui.theme.ink, 2, 2);
    return ui.tapped(frame.rect) ? frame.cell_at(ui.pointer()) : std::nullopt;
  }

  std::vector<Strip> strips(const Run& run, float /*width*/) const override {
    const Layout& layout = sudoku_space_of(run).layout();
    const std::string noun = layout.encoding() == Encoding::boxes ? "box" : "row";
    std::vector<Strip> all(layout.size());
    for (int unit = 0; unit < layout.size(); ++unit) {
      all[unit] = {noun, capitalised(noun).append(" ").append(std::to_string(unit + 1)),
                   std::vector<int>(layout.size()), unit * layout.size()};
      for (int i = 0; i < layout.size(); ++i)
        all[unit].genes[i] = layout.cell_of(all[unit].first + i);
    }
    return all;
  }

  std::vector<std::string> symbols(const Run& run, GenesView genes,
                                   std::span<const int> which) const override {
    std::vector<std::string> names;
    for (const int cell : which)
      names.push_back(sudoku_space_of(run).puzzle().symbols().of(static_cast<int>(genes[cell])));
    return names;
  }

  void account(App& app, Column& column, GenesView genes, ga::Fitness fitness,
               bool explorable) const override {
    Ui& ui = app.ui;
    const Run& run = app.session().run();
    if (!explorable) {
      score_picture(ui, column, run, genes, std::nullopt);
      return;
    }
    const Geometry& geometry = app.desk().puzzle().geometry();
    const int size = geometry.size();
    int& unit = app.desk().inspection.unit;
    unit %= geometry.unit_count();
    hint(ui, column,
         "Each number is how many different digits that row, column or box holds. " +
             how_it_scores(run, fitness));
    column.gap(10);
    unit = score_picture(ui, column, run, genes, unit).value_or(unit);

    Rect row = column.row(ui.control(), 8);
    const Rect kinds = column.w >= 410 ? row.cut_left(row.w * 0.58F, 12)
                                       : std::exchange(row, column.row(ui.control(), 8));
    if (const auto kind =
            segments(ui, kinds, "Unit", {"Row", "Column", geometry.is_jigsaw() ? "Region" : "Box"},
                     unit / size))
      unit = *kind * size + unit % size;
    unit = unit / size * size +
           stepper(ui, row, "unit", capitalised(geometry.unit_name(unit)), unit % size, size);
    paragraph(ui, column, unit_in_words(app.desk().puzzle(), grid_of(genes), unit));
  }

  void offer_solution(App& app, Column& column) const override {
    Ui& ui = app.ui;
    bool& shown = app.desk().inspection.solution_shown;
    if (app.classroom.withholds_answer()) return;
    if (button_row(ui, column,
                   {{.label = "Show the true solution", .icon = Icon::eye, .on = shown}}))
      shown = !shown;
    if (!shown) return;
    app.desk().aids.want_solution();
    if (!shows_solution(app))
      return hint(ui, column,
                  app.desk().aids.is_looking() ? "Working out the solution\u2026"
                                               : "No solution was found.");
    const std::size_t lost = cells_died_out(app).size();
    paragraph(ui, column,
              (lost == 0 ? "Every cell's right digit is still in some grid."
                         : "In " + count_of(lost, "cell") +
                               ", ringed on the main grid, the right digit has died out.") +
                  " Where the best grid is wrong, the right digit stands small in the corner." +
                  (app.desk().solver().verdict() == Solutions::one
                       ? ""
                       : " The puzzle may have other solutions."));
  }
};

}  // namespace

const Portrayer& grid_portrayer() {
  static const GridPortrayer portrayer;
  return portrayer;
}

GridLook individual_look(const Run& run, GenesView genes) {
  const Puzzle& puzzle = sudoku_space_of(run).puzzle();
  if (genes.empty()) return look_of(puzzle, puzzle.givens());
  const Layout& layout = sudoku_space_of(run).layout();
  GridLook look = look_of(puzzle, grid_of(genes));
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    const int cell = layout.cell_of(gene);
    if (layout.fixed()[gene] == kBlank) continue;
    // It is the other digit that is wrong.
    look.cells[cell].conflict = false;
    if (!puzzle.is_given(cell)) look.cells[cell].origin = Origin::deduced;
  }
  return look;
}

Rect rect_around(const GridFrame& frame, int first_cell, int last_cell) {
  const Rect first = frame.cell(first_cell);
  const Rect last = frame.cell(last_cell);
  return {first.x, first.y, last.right() - first.x, last.bottom() - first.y};
}

}  // namespace evodoku
