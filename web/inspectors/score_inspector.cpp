#include <algorithm>
#include <utility>

#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspect/anatomy.hpp"
#include "inspectors/inspectors.hpp"
#include "inspectors/pictures.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

void score_inspector(App& app, Column& column) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  const Population& population = run.population();
  const Geometry& geometry = run.spec().puzzle.geometry();
  const int size = geometry.size();
  int& rank = app.desk().inspection.rank;
  int& unit = app.desk().inspection.unit;
  rank = std::min(rank, population.size() - 1);
  unit %= geometry.unit_count();

  const std::span<const Sample> samples = app.session().history().samples();
  const bool lost = samples.back().best < samples.back().best_ever;
  bool& best_ever = app.desk().inspection.best_ever;
  best_ever = lost && segments(ui, column.row(ui.control() + 4, 8), "Which grid",
                               {"Alive now", "Best ever"}, best_ever ? 1 : 0)
                              .value_or(best_ever ? 1 : 0) == 1;
  if (best_ever) {
    label(ui, column.row(ui.control(), 8),
          "Born in generation " + with_commas(run.evolution().champion_generation()), Type::strong,
          ui.theme.ink, Align::centre);
  } else {
    const std::string name =
        rank == 0 ? "The best grid alive"
                  : "No. " + with_commas(rank + 1) + " of " + with_commas(population.size());
    rank = stepper(ui, column.row(ui.control(), 8), "grid", name, rank, population.size());
  }
  const GenomeView genome = best_ever ? run.evolution().champion() : population.genome(rank);
  hint(ui, column,
       std::string("Each number is how many different digits that row, column or box holds. ") +
           (run.fitness_is_score()
                ? (geometry.has_only_units() ? "Fitness is their sum."
                                             : "Fitness is their sum, less a point for each fault "
                                               "against the other rules.")
            : run.settings().fitness == Measure::units
                ? "This run's fitness is their sum alone. It ignores the faults against other "
                  "rules, which the usual fitness subtracts, as below."
                : "This run's fitness is not their sum: it is " +
                      format_number(best_ever ? run.evolution().champion_fitness()
                                              : population.fitness(rank)) +
                      "."));
  column.gap(10);
  unit = score_picture(ui, column, run, genome, unit).value_or(unit);

  Rect row = column.row(ui.control(), 8);
  const Rect kinds = column.w >= 410 ? row.cut_left(row.w * 0.58F, 12)
                                     : std::exchange(row, column.row(ui.control(), 8));
  if (const auto kind =
          segments(ui, kinds, "Unit", {"Row", "Column", geometry.is_jigsaw() ? "Region" : "Box"},
                   unit / size))
    unit = *kind * size + unit % size;
  unit = unit / size * size +
         stepper(ui, row, "unit", capitalised(geometry.unit_name(unit)), unit % size, size);
  paragraph(ui, column, unit_in_words(run.spec().puzzle, run.layout().to_grid(genome), unit));
}

}  // namespace evodoku
