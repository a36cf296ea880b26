#include "panels/board.hpp"

#include <algorithm>

#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspect/survey.hpp"
#include "panels/instance_form.hpp"
#include "panels/mends.hpp"
#include "portraits/grid_portrayer.hpp"
#include "setter/setter.hpp"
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

/// The best grid alive, shaded by how far the population agrees with each digit.
GridLook best_look(const Run& run, const Theme& theme) {
  if (run.population().size() == 0) return individual_look(run, {});
  const Genes best = run.genes(0);
  GridLook look = individual_look(run, best);
  // A solution is there to be read.
  if (run.state().solved) return look;
  if (run.problem().kind().huge) {
    for (CellLook& cell : look.cells) cell.gap = cell.digit == kBlank;
    return look;
  }
  const std::vector<Genes> sample = sample_of_population(run, 200);
  for (std::size_t index = 0; index < best.size(); ++index) {
    const auto agreeing =
        std::ranges::count(sample, best[index], [index](const Genes& each) { return each[index]; });
    const float share = static_cast<float>(agreeing) / static_cast<float>(sample.size());
    if (look.cells[index].origin == Origin::evolved)
      look.cells[index].tint = theme.accent.faded(Theme::kTint * share * share);
  }
  return look;
}

void edit_problem(App& app, const EditAt& edit_at) {
  if (edit_at) {
    edit_at(app.desk().aids.selected.value_or(0), std::nullopt);
  } else if (&app.session().problem().kind() == &setter::kind()) {
    app.sought = Sought::new_puzzle;
  } else {
    app.open(instance_dialog());
  }
}

}  // namespace

bool shows_best_ever(const Session& session) {
  return session.status() == Status::finished && session.run().births() > 0;
}

void zoom_button(App& app, Rect& row, int size) {
  if (size < 12) return;
  const bool zoomed = app.desk().aids.zoomed;
  const Button zoom = {.label = zoomed ? "Zoom out" : "Zoom in", .look = Look::quiet, .id = "Zoom"};
  app.desk().aids.zoomed ^= button(app.ui, row.cut_right(width_of(app.ui, zoom)), zoom);
}

bool is_zoomed(const App& app, int size) { return app.desk().aids.zoomed && size >= 12; }

std::string title_of(const Desk& desk) {
  return desk.title.empty() ? desk.session.problem().title() : desk.title;
}

std::string facts_of(const Desk& desk) {
  const std::optional<Grade> grade = desk.aids.grade();
  const std::string verdict = desk.session.checker().verdict();
  return desk.session.problem().details() + (verdict.empty() ? "" : " \u00B7 " + verdict) +
         (grade ? " \u00B7 " + std::string(to_string(*grade)) : "");
}

void board_caption(App& app, Column& column, const EditAt& edit_at) {
  Ui& ui = app.ui;
  const std::string title = title_of(app.desk());
  const std::string facts = facts_of(app.desk());
  Rect row = column.row(ui.control());
  const Button edit = {.label = "Edit", .icon = Icon::pencil, .look = Look::quiet, .key = "e"};
  const bool editable = edit_at || (!app.desk().has_puzzle() && !app.classroom.locks("puzzle"));
  const Rect pencil = row.cut_right(editable ? width_of(ui, edit) : 0);
  if (app.desk().has_puzzle()) zoom_button(app, row, app.desk().puzzle().size());
  if (row.h >= 44) {
    heading(ui, row.cut_top(23), title);
    row.h -= 4;
  } else {
    heading(ui, row.cut_left(std::min(ui.paint.width(title, Type::strong), row.w * 0.55F), 12),
            title);
  }
  label(ui, row, facts, Type::small, ui.theme.muted);
  if (editable && button(ui, pencil, edit)) edit_problem(app, edit_at);
}

void board(App& app, const Rect& square, const EditAt& edit_at) {
  Ui& ui = app.ui;
  if (const Run& run = app.session().run(); !app.desk().has_puzzle()) {
    const Genes best = shows_best_ever(app.session()) ? run.genes(kBestEver)
                       : run.population().size() > 0  ? run.genes(0)
                                                      : Genes();
    portrayer_of(run).picture(ui, square, "Best " + std::string(run.problem().nouns().individual),
                              run, {.genes = best, .with_others = true});
    return;
  }
  Aids& aids = app.desk().aids;
  const Puzzle& puzzle = app.desk().puzzle();
  GridLook look = best_look(app.session().run(), ui.theme);
  look.selected = aids.selected;
  if (app.session().status() == Status::solved) flourish(ui, look, app.desk().seconds_solved);
  ring_mends(app, look);
  overlay_solution(app, look);
  for (const int cell : aids.revealed) {
    if (aids.solution() && !app.session().run().begun())
      look.cells[cell] = {.digit = (*aids.solution())[cell], .origin = Origin::revealed};
  }
  if (const auto cell = grid_view(ui, square, "Best grid", look, is_zoomed(app, puzzle.size()))) {
    aids.selected = cell == aids.selected ? std::nullopt : cell;
  }
  if (!aids.selected) return;

  // A digit typed on a chosen cell can only be meant as a given.
  const std::string key = ui.input.key;
  if (edit_at && key.size() == 1 && is_digit(key[0]) && key[0] - '0' <= puzzle.size() &&
      puzzle.symbols().are_canonical() && ui.take_key(key)) {
    edit_at(*aids.selected, static_cast<Digit>(key[0] - '0'));
  }
  if (ui.take_key("Escape")) aids.selected.reset();
}

void board_legend(App& app, Rect row) {
  Ui& ui = app.ui;
  const Theme& theme = ui.theme;
  const Run& run = app.session().run();
  if (!app.desk().has_puzzle()) {
    if (run.population().size() == 0) return;
    const std::string standing =
        capitalised(run.standing(shows_best_ever(app.session()) ? kBestEver : 0));
    const float width = std::min(row.w, ui.paint.width(standing, Type::small_strong));
    label(ui, row.cut_left(width, 12), standing, Type::small_strong, theme.ink);
    if (const std::string_view legend = run.space().picture({}, {}).legend;
        !legend.empty() && ui.paint.width(legend, Type::small) <= row.w)
      label(ui, row, std::string(legend), Type::small, theme.muted);
    return;
  }
  // Each word looks like what it stands for.
  const auto word = [&](std::string_view text, Type type, Colour colour, float indent = 0) {
    const float width = indent + ui.paint.width(text, type);
    if (width > row.w) return Rect{};
    Rect rect = row.cut_left(width, 12);
    const Rect sample = rect.cut_left(indent);
    ui.paint.text(rect, text, type, colour);
    return sample;
  };
  // Seen whole, a large grid has shades in place of digits.
  const bool shaded = run.problem().kind().huge && !app.desk().aids.zoomed;
  const auto origin = [&](std::string_view text, Type type, Colour colour, Origin of) {
    if (const Rect sample = word(text, type, colour, shaded ? 15 : 0); sample.w > 0)
      ui.paint.fill({sample.x, sample.centre().y - 5, 10, 10}, shade_of(theme, of, 0.6F));
  };
  origin("Given", Type::small_strong, theme.ink, Origin::given);
  if (run.counters().propagated > 0) origin("By logic", Type::small, theme.muted, Origin::deduced);
  if (run.counters().free > 0)
    origin(run.counters().assignments + run.counters().moves > 0 ? "Searched for" : "Evolved",
           Type::small, theme.accent, Origin::evolved);
  if (app.session().status() == Status::solved) return;
  if (run.problem().kind().huge && improves_grids(run.settings())) {
    if (const Rect gap = word("Unfilled", Type::small, theme.muted, 15); gap.w > 0)
      ui.paint.fill({gap.x, gap.centre().y - 5, 10, 10}, theme.alert);
    return;
  }
  if (const Rect dot = word("In a clash", Type::small, theme.muted, 11); dot.w > 0)
    ui.paint.disc({dot.x + 3, dot.centre().y}, 3, theme.alert);
  if (run.problem().kind().huge) return;
  if (const Rect shade = word("Many agree", Type::small, theme.muted, 17); shade.w > 0)
    ui.paint.fill({shade.x, shade.centre().y - 6, 12, 12}, theme.accent.faded(Theme::kTint));
}

}  // namespace evodoku
