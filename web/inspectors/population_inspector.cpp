#include <algorithm>

#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspect/anatomy.hpp"
#include "inspectors/inspectors.hpp"
#include "inspectors/pictures.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void solution_switch(App& app, Column& column) {
  Ui& ui = app.ui;
  bool& shown = app.desk().inspection.solution_shown;
  if (app.classroom.withholds_answer()) return;
  if (button_row(ui, column, {{.label = "Show the true solution", .icon = Icon::eye, .on = shown}}))
    shown = !shown;
  if (!shown) return;
  app.desk().aids.want_solution();
  if (!shows_solution(app)) {
    hint(
        ui, column,
        app.desk().aids.is_looking() ? "Working out the solution\u2026" : "No solution was found.");
    return;
  }
  const std::size_t lost = cells_died_out(app).size();
  const std::string caveat = app.session().checker().verdict() == Solutions::one
                                 ? ""
                                 : " The puzzle may have other solutions.";
  paragraph(ui, column,
            (lost == 0 ? "Every cell's right digit is still in some grid."
                       : "In " + count_of(lost, "cell") +
                             ", ringed on the main grid, the right digit has died out.") +
                " Where the best grid is wrong, the right digit stands small in the corner." +
                caveat);
}

void fitness_histogram(Ui& ui, Column& column, const Population& population) {
  const Histogram histogram = histogram_of(population, static_cast<int>(column.w / 9));
  std::vector<Bar> bars;
  bars.reserve(histogram.counts.size());
  for (const int count : histogram.counts) {
    bars.push_back(
        {format_number(histogram.lowest + histogram.bin_width * static_cast<double>(bars.size())),
         static_cast<float>(count)});
  }
  const auto tallest = std::ranges::max_element(bars, {}, &Bar::value);
  const std::string summary =
      histogram.lowest == population.fitness(0)
          ? "Every grid has fitness " + format_number(histogram.lowest) + "."
          : "Fitness runs from " + format_number(histogram.lowest) + " to " +
                format_number(population.fitness(0)) + ". The tallest bar, at " + tallest->label +
                ", is " + count_of(static_cast<std::uint64_t>(tallest->value), "grid") + ".";
  heading(ui, column.row(24, 4), "Grids at each fitness");
  bar_chart(ui, column.row(96, 2), "Histogram of fitness", summary, bars);
  hint(ui, column, summary);
}

void cell_digits(App& app, Column& column) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  const Layout& layout = run.layout();
  const Population& population = run.population();
  if (layout.free_genes().empty()) return;
  const int cell = app.desk().aids.selected.value_or(layout.cell_of(layout.free_genes()[0]));
  const std::string name = layout.geometry().cell_name(cell);
  Rect row = column.row(ui.control(), 8);
  const Rect arrows = row.cut_right(2 * row.h + 64);
  heading(ui, row, "In one cell");
  if (const int next = stepper(ui, arrows, "cell", name, cell, layout.gene_count()); next != cell)
    app.desk().aids.selected = next;

  const std::vector<int> counts = digits_in_cell(layout, population, cell);
  std::vector<Bar> bars;
  std::vector<std::string> words;
  for (int digit = 1; digit <= layout.size(); ++digit) {
    const std::string symbol = layout.symbols().of(digit);
    bars.push_back({symbol, static_cast<float>(counts[digit]),
                    shows_solution(app) && (*app.desk().aids.solution())[cell] == digit});
    if (counts[digit] > 0) words.push_back(symbol + " in " + with_commas(counts[digit]));
  }
  bar_chart(ui, column.row(84, 4), "Digits at " + name, list_in_words(words), bars);
  const auto commonest = std::ranges::max_element(counts);
  hint(ui, column,
       with_commas(*commonest) + " of " + count_of(population.size(), "grid") + " have " +
           layout.symbols().of(static_cast<int>(commonest - counts.begin())) + " at " + name +
           ". Choose any cell on the main grid.");
}

void gallery(App& app, Column& column) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  const Population& population = run.population();
  const int shown = std::min(population.size(), column.w < 420 ? 3 : 5);
  const int last = population.size() - shown;
  int& first = app.desk().inspection.gallery_first;
  first = std::min(first, last);
  heading(ui, column.row(24), "Every grid, best first");
  if (last > 0) {
    const Slid slid = slider(ui, column.row(ui.control()),
                             {.label = "Place in the ranking",
                              .value = "No. " + with_commas(first + 1),
                              .last = last,
                              .stop = first});
    first = slid.preview.value_or(slid.chosen.value_or(first));
  }

  const float side = std::min((column.w + 8) / static_cast<float>(shown) - 8, 130.0F);
  Rect row = column.row(side + 20, 4);
  for (int rank = first; rank < first + shown; ++rank) {
    Rect tile = row.cut_left(side, 8);
    const std::string caption = "No. " + with_commas(rank + 1);
    const Response response =
        ui.add_control({.role = "button",
                        .label = "Open " + caption,
                        .value = "fitness " + format_number(population.fitness(rank)),
                        .rect = tile,
                        .id = "tile",
                        .disabled = app.classroom.locks("inspectors")});
    const Rect top = tile.cut_top(20);
    ui.paint.text(top, caption, Type::small, response.hovered ? ui.theme.accent : ui.theme.muted);
    ui.paint.text(top, format_number(population.fitness(rank)), Type::small_strong, ui.theme.ink,
                  Align::right);
    paint_grid(ui, frame_grid(ui, tile, run.spec().puzzle.geometry()),
               genome_look(run, population.genome(rank)));
    if (!response.clicked) continue;
    app.desk().inspection.rank = rank;
    app.desk().inspection.best_ever = false;
    app.desk().inspection.look = "score";
  }
}

}  // namespace

void population_inspector(App& app, Column& column) {
  solution_switch(app, column);
  column.gap(8);
  fitness_histogram(app.ui, column, app.session().run().population());
  column.gap(14);
  cell_digits(app, column);
  column.gap(14);
  gallery(app, column);
}

}  // namespace evodoku
