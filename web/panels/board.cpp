#include "panels/board.hpp"

#include <algorithm>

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
  GridLook look = look_of(puzzle, grid);
  for (int gene = 0; gene < layout.gene_count(); ++gene) {
    const int cell = layout.cell_of(gene);
    if (layout.fixed()[gene] == kBlank) continue;
    // It is the other digit that is wrong.
    look.cells[cell].conflict = false;
    if (!puzzle.is_given(cell)) look.cells[cell].origin = Origin::deduced;
  }
  return look;
}

GridLook best_look(const Run& run, const Theme& theme) {
  const Population& population = run.population();
  const Puzzle& puzzle = run.spec().puzzle;
  if (population.size() == 0) return look_of(puzzle, puzzle.givens());

  GridLook look = individual_look(run, run.layout().to_grid(population.genome(0)));
  // A solution is there to be read.
  if (run.evolution().stop() == ga::Stop::solved) return look;
  if (is_large(puzzle.size())) {
    for (CellLook& cell : look.cells) cell.gap = cell.digit == kBlank;
    return look;
  }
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
  const Button zoom = {.label = zoomed ? "Zoom out" : "Zoom in", .look = Look::quiet, .id = "Zoom"};
  app.desk().aids.zoomed ^= button(app.ui, row.cut_right(width_of(app.ui, zoom)), zoom);
}

bool is_zoomed(const App& app, int size) { return app.desk().aids.zoomed && size >= 12; }

std::string title_of(const Desk& desk) {
  return desk.title.empty() ? size_in_words(desk.session.puzzle().size()) + " puzzle" : desk.title;
}

std::string facts_of(const Desk& desk) {
  const std::optional<Grade> grade = desk.aids.grade();
  const std::vector<std::string> rules = rule_names(desk.session.puzzle().rules());
  return (rules.empty()
              ? ""
              : (rules.size() > 2 ? count_of(rules.size(), "extra rule") : list_in_words(rules)) +
                    " \u00B7 ") +
         count_of(desk.session.puzzle().given_count(), "given") + " \u00B7 " +
         verdict_in_words(desk.session.checker()) +
         (grade ? " \u00B7 " + std::string(to_string(*grade)) : "");
}

void board_caption(App& app, Column& column, const EditAt& edit_at) {
  Ui& ui = app.ui;
  const Puzzle& puzzle = app.session().puzzle();
  const std::string title = title_of(app.desk());
  const std::string facts = facts_of(app.desk());
  Rect row = column.row(ui.control());
  // Nobody comes to edit our example.
  const bool invites = app.at_home() && app.home().is_demo;
  const Button edit =
      invites ? Button{.label = "Your puzzle", .icon = Icon::camera}
              : Button{.label = "Edit", .icon = Icon::pencil, .look = Look::quiet, .key = "e"};
  const Rect pencil = row.cut_right(edit_at ? width_of(ui, edit) : 0);
  zoom_button(app, row, puzzle.size());
  if (row.h >= 44) {
    heading(ui, row.cut_top(23), title);
    row.h -= 4;
  } else {
    heading(ui, row.cut_left(std::min(ui.paint.width(title, Type::strong), row.w * 0.55F), 12),
            title);
  }
  label(ui, row, facts, Type::small, ui.theme.muted);
  if (!edit_at) return;
  const bool pressed = button(ui, pencil, edit);
  app.wants_own_puzzle |= pressed && invites;
  if (invites ? ui.take_shortcut("e") : pressed)
    edit_at(app.desk().aids.selected.value_or(0), std::nullopt);
}

void board(App& app, const Rect& square, const EditAt& edit_at) {
  Ui& ui = app.ui;
  Aids& aids = app.desk().aids;
  const Puzzle& puzzle = app.session().puzzle();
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
  const bool shaded = is_large(run.layout().size()) && !app.desk().aids.zoomed;
  const auto origin = [&](std::string_view text, Type type, Colour colour, Origin of) {
    if (const Rect sample = word(text, type, colour, shaded ? 15 : 0); sample.w > 0)
      ui.paint.fill({sample.x, sample.centre().y - 5, 10, 10}, shade_of(theme, of, 0.6F));
  };
  origin("Given", Type::small_strong, theme.ink, Origin::given);
  if (run.counters().propagated > 0) origin("By logic", Type::small, theme.muted, Origin::deduced);
  if (!run.layout().free_genes().empty())
    origin(run.counters().assignments + run.counters().moves > 0 ? "Searched for" : "Evolved",
           Type::small, theme.accent, Origin::evolved);
  if (app.session().status() == Status::solved) return;
  if (is_large(run.layout().size()) && run.settings().improves()) {
    if (const Rect gap = word("Unfilled", Type::small, theme.muted, 15); gap.w > 0)
      ui.paint.fill({gap.x, gap.centre().y - 5, 10, 10}, theme.alert);
    return;
  }
  if (const Rect dot = word("In a clash", Type::small, theme.muted, 11); dot.w > 0)
    ui.paint.disc({dot.x + 3, dot.centre().y}, 3, theme.alert);
  if (is_large(run.layout().size())) return;
  if (const Rect shade = word("Many agree", Type::small, theme.muted, 17); shade.w > 0)
    ui.paint.fill({shade.x, shade.centre().y - 6, 12, 12}, theme.accent.faded(Theme::kTint));
}

}  // namespace evodoku
