#include <algorithm>

#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspectors/inspectors.hpp"
#include "inspectors/pictures.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

void score_inspector(App& app, Column& column) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  const ga::Ranking& population = run.population();
  const std::string one = individual_noun(run);
  int& rank = app.desk().inspection.rank;
  rank = std::min(rank, population.size() - 1);

  const Sample& latest = app.session().history().samples().back();
  bool& best_ever = app.desk().inspection.best_ever;
  best_ever = latest.best < latest.best_ever &&
              segments(ui, column.row(ui.control() + 4, 8), "Which " + one,
                       {"Alive now", "Best ever"}, best_ever ? 1 : 0)
                      .value_or(best_ever ? 1 : 0) == 1;
  if (best_ever) {
    label(ui, column.row(ui.control(), 8),
          "Born in generation " + with_commas(run.state().best.generation), Type::strong,
          ui.theme.ink, Align::centre);
  } else {
    const std::string name =
        rank == 0 ? "The best " + one + " alive"
                  : "No. " + with_commas(rank + 1) + " of " + with_commas(population.size());
    rank = stepper(ui, column.row(ui.control(), 8), one, name, rank, population.size());
  }
  portrayer_of(run).account(app, column, run.genes(best_ever ? kBestEver : rank),
                            best_ever ? run.state().best.fitness : population.fitness(rank), true);
}

}  // namespace evodoku
