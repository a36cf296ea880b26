#include "views/run_pictures.hpp"

#include <algorithm>
#include <string>

#include "inspectors/population_map.hpp"
#include "setter/setter.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

/// The part of a row for two pictures of this size.
Rect pair_in(const Rect& row, float side) {
  return row.w - 2 * side < 90 ? row : row.centred(2 * side + 24, row.h);
}

}  // namespace

bool has_answer_only(const App& app) {
  return app.desk().has_puzzle() && app.session().shows_solves_run() &&
         app.session().run().state().stop() == ga::Stop::solved;
}

void best_picture(App& app, Rect rect, const EditAt& edit_at) {
  const Session& session = app.session();
  const char* const found =
      &session.problem().kind() == &setter::kind() ? "The puzzle" : "The solution";
  const std::string best = "The best " + std::string(session.problem().nouns().individual);
  label(app.ui, rect.cut_top(kLabelHeight),
        session.status() == Status::solved      ? found
        : shows_best_ever(session)              ? best + " found"
        : session.run().population().size() > 0 ? best + " alive"
        : app.desk().has_puzzle()               ? "The puzzle"
                                                : "The problem",
        Type::small, app.ui.theme.muted);
  board(app, rect, edit_at);
}

void map_picture(App& app, Rect rect) {
  Ui& ui = app.ui;
  const Rect top = rect.cut_top(kLabelHeight);
  if (has_answer_only(app)) {
    ui.paint.fill(rect, ui.theme.well, 4);
    constexpr std::string_view kText =
        "Solve leans on logic, and hardly needs a population. Run fills this map with one.";
    const float width = std::min(rect.w - 24, 230.0F);
    Column words = Column::in(rect.centred(width, paragraph_height(ui, kText, Type::small, width)));
    return hint(ui, words, kText);
  }
  const Run& run = app.session().run();
  const bool invites = run.population().size() > 0 && !app.classroom.hides("inspectors") &&
                       run.settings().structure != Structure::islands;
  label(ui, top,
        (rect.w < 260 ? "" : "The population: ") + population_in_words(run) +
            (invites ? ", tap one" : ""),
        Type::small, ui.theme.muted);
  population_map(app, rect);
}

void both_pictures(App& app, Column& column, float side, const EditAt& edit_at) {
  Rect row = pair_in(column.row(side + kLabelHeight, 2), side);
  best_picture(app, row.cut_left(side), edit_at);
  map_picture(app, row.cut_right(side));
}

void both_legends(App& app, Column& column, float side) {
  const bool apart = side < 250;
  Rect first = pair_in(column.row(kLabelHeight), side);
  const Rect second = apart ? pair_in(column.row(kLabelHeight), side) : first.cut_right(side, 8);
  column.gap(4);
  if (app.session().run().population().size() > 0) board_legend(app, first);
  if (!has_answer_only(app)) map_legend(app, second);
}

}  // namespace evodoku
