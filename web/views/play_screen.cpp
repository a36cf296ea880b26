#include <cmath>
#include <string>
#include <vector>

#include "app/preferences.hpp"
#include "panels/board.hpp"
#include "panels/stage.hpp"
#include "platform/host.hpp"
#include "ui/confetti.hpp"
#include "ui/text.hpp"
#include "views/editor_view.hpp"
#include "views/play_view.hpp"

namespace evodoku {
namespace {

using namespace ui;
using play::Game;
using play::Move;

void make_move(App& app, PlayView& view, Move::Kind kind, Digit digit = kBlank,
               bool amends = false) {
  Table& table = view.table();
  const bool in_cell =
      kind == Move::Kind::put || kind == Move::Kind::mark || kind == Move::Kind::erase;
  view.change(app, [&](Game& game) {
    if (amends && game.past.size() > table.steps_before_key) game.undo();
    table.steps_before_key = game.past.size();
    if (!in_cell) return game.make({kind});
    if (!game.cursor) {
      table.tip = "Choose a cell first.";
    } else if (game.puzzle.is_given(*game.cursor)) {
      table.tip = "That digit is given, and stays.";
    } else if (kind == Move::Kind::mark && game.position.entries[*game.cursor] != kBlank) {
      table.tip = "Notes go in empty cells. Erase the digit first.";
    } else {
      game.make({kind, *game.cursor, digit});
    }
  });
  // A slip should not cost the place in a long hint.
  if (!table.tip.empty() && table.coach.stage() < play::Coach::Stage::where) table.coach.dismiss();
}

void read_play_keys(App& app, PlayView& view) {
  Ui& ui = app.ui;
  Table& table = view.table();
  const Puzzle& puzzle = table.game.puzzle;
  if (const auto typed = table.keys.read(ui, puzzle.symbols(), puzzle.size()))
    make_move(app, view, table.noting != typed->shifted ? Move::Kind::mark : Move::Kind::put,
              typed->digit, typed->amends);
  if (ui.take_key("Backspace") || ui.take_key("Delete") || ui.take_key("0") || ui.take_key("."))
    make_move(app, view, Move::Kind::erase);
  if (ui.take_key("Ctrl+Shift+z")) view.change(app, &Game::redo);
}

void play_header(App& app, const Game& game, Rect row) {
  Ui& ui = app.ui;
  Rect buttons = row.centred(row.w, ui.control());
  zoom_button(app, buttons, game.puzzle.size());
  row = {row.x, row.centre().y - 21, buttons.w, 42};
  Rect top = row.cut_top(23);
  if (app.shows_timer) {
    const std::string time = clock_time(game.tally.seconds);
    const Rect rect = top.cut_right(66, 4);
    ui.paint.text(rect, time, Type::strong, ui.theme.muted, Align::right);
    ui.add({.role = "text", .label = "Time", .value = time, .rect = rect, .id = "Time"});
    if (!game.finished()) host::wake_in(1000 * (1 - std::fmod(game.tally.seconds, 1)));
  }
  heading(ui, top, title_of(app.desk()));
  label(ui, row, facts_of(app.desk()), Type::small, ui.theme.muted);
}

/// A small screen has no room for what everyone knows.
std::string rules_for_player(const Ui& ui, const Game& game) {
  const Puzzle& puzzle = game.puzzle;
  if (game.finished() || (puzzle.rules().empty() && (ui.narrow() || ui.screen().h < 560)))
    return "";
  return (puzzle.geometry().is_jigsaw() ? "Each row and column holds every digit once. "
                                        : "Each row, column and box holds every digit once. ") +
         rules_text(puzzle.rules());
}

void play_grid(App& app, PlayView& view, const Rect& room) {
  Table& table = view.table();
  GridLook look = look_of(table, app.ui.theme);
  if (table.game.finished()) {
    flourish(app.ui, look, table.flourish_age);
  } else {
    table.flourish_age = table.confetti_age = 0;
  }
  offer_arrows(app.ui, "Your grid");
  if (const auto cell =
          grid_view(app.ui, room, "Your grid", look, is_zoomed(app, table.game.puzzle.size()))) {
    view.change(app, [&](Game& game) { game.cursor = cell; });
    table.typing = true;
    if (table.coach.stage() == play::Coach::Stage::digit) table.coach.dismiss();
  }
  if (table.game.finished() && !doubt_in_play(app, table.game))
    confetti(app.ui, room, table.confetti_age);
}

void what_next(App& app, Column& column) {
  const Rect row = column.row(48, 6);
  const bool locked = app.classroom.locks("views");
  if (button(app.ui, row.part(0, 2, 4),
             {.label = "Run it in Evolve", .look = Look::primary, .disabled = locked})) {
    app.ui.defer([&app] {
      app.go_to(*app.views()[0]);
      app.send(command::Watch{.keep_speed = app.classroom.locks("speed")});
    });
  }
  if (button(app.ui, row.part(1, 2, 4),
             {.label = "Make another", .disabled = app.classroom.locks("puzzle")}))
    app.sought = Sought::new_puzzle;
}

Button notes_button(const Table& table) {
  return {.label = "Notes",
          .icon = Icon::pencil,
          .stacked = true,
          .disabled = table.game.finished(),
          .on = table.noting,
          .key = " "};
}

/// While a hint has several steps, these stand in for the usual row, and so never move.
void step_keys(App& app, PlayView& view, Column& column) {
  Table& table = view.table();
  play::Coach& coach = table.coach;
  const bool more = coach.has_more_steps();
  const std::optional<int> action = action_row(
      app.ui, column,
      {undo_button(!table.game.past.empty()),
       {.label = "The digit", .icon = Icon::eye, .stacked = true, .key = more ? "" : "h"},
       notes_button(table),
       {.label = "Back",
        .icon = Icon::left,
        .stacked = true,
        .disabled = !coach.has_earlier_steps()},
       {.label = "Next step",
        .icon = Icon::right,
        .stacked = true,
        .disabled = !more,
        .key = "h",
        .id = "Hint"}});
  if (action == 0) view.change(app, &Game::undo);
  if (action == 1) view.change(app, [&](Game& game) { coach.give_digit(game); });
  if (action == 2) table.noting = !table.noting;
  if (action == 3) view.change(app, [&](Game& game) { coach.go_back(game); });
  if (action == 4) view.change(app, [&](Game& game) { coach.hint(game); });
  table.typing &= action.value_or(0) < 3;
}

void play_keys(App& app, PlayView& view, Column& column, bool crowded) {
  Table& table = view.table();
  const Game& game = table.game;
  const bool finished = game.finished();
  if (finished) {
    what_next(app, column);
  } else if (!crowded || table.typing || !table.coach.has_more_steps()) {
    const std::optional<int> key = keypad(
        app.ui, column, game.sheet(), {{.label = "Erase", .icon = Icon::erase, .stacked = true}});
    if (key == game.puzzle.size()) {
      make_move(app, view, Move::Kind::erase);
    } else if (key) {
      make_move(app, view, table.noting ? Move::Kind::mark : Move::Kind::put,
                static_cast<Digit>(*key + 1));
    }
  }

  if (table.coach.stage() == play::Coach::Stage::step && table.coach.advice().steps.size() > 1)
    return step_keys(app, view, column);
  const bool unaided = finished || app.classroom.withholds_answer();
  const std::optional<int> action = action_row(
      app.ui, column,
      {undo_button(!game.past.empty()),
       redo_button(!game.future.empty()),
       notes_button(table),
       {.label = "Check", .icon = Icon::check, .stacked = true, .disabled = unaided, .key = "c"},
       {.label = "Hint", .icon = Icon::bulb, .stacked = true, .disabled = unaided, .key = "h"}});
  if (action == 0) view.change(app, &Game::undo);
  if (action == 1) view.change(app, &Game::redo);
  if (action == 2) table.noting = !table.noting;
  if (action == 3) table.coach.check(table.game);
  if (action == 4) view.change(app, [&](Game& changed) { table.coach.hint(changed); });
  table.typing &= action.value_or(0) < 3;
}

std::vector<Stage::Extra> play_extras(App& app, PlayView& view) {
  const Game& game = view.table().game;
  const auto move = [&](Move::Kind kind) {
    return [&app, &view, kind] { make_move(app, view, kind); };
  };
  const auto edit = [&] { app.ui.defer([&] { app.find_view<EditorView>().begin(app, game); }); };
  return {
      {{.label = "Fill in notes", .disabled = game.finished()}, move(Move::Kind::fill_marks)},
      {{.label = "Clear notes", .disabled = game.finished() || !game.position.has_marks()},
       move(Move::Kind::clear_marks)},
      {{.label = app.shows_timer ? "Hide the timer" : "Show the timer", .id = "Timer"},
       [&] { choose_timer(app, !app.shows_timer); }},
      {{.label = "Start again", .disabled = game.position.is_blank()}, move(Move::Kind::restart)},
      {{.label = "Edit the givens", .disabled = app.classroom.locks("puzzle")}, edit}};
}

}  // namespace

void PlayView::draw(App& app, const Rect& area) {
  keep_up(app);
  read_play_keys(app, *this);
  const Failure doubt = doubt_in_play(app, table_->game);
  lay_out(
      app, area,
      {.id = "play",
       .size = table_->game.puzzle.size(),
       .header = [&](Rect row) { play_header(app, table_->game, row); },
       .grid = [&](const Rect& room, bool /*roomy*/) { play_grid(app, *this, room); },
       .message = [&](Column& column) { play_message(app, *this, column); },
       .keys = [&](Column& column, bool crowded) { play_keys(app, *this, column, crowded); },
       .extras = play_extras(app, *this),
       .help = "Arrow keys move. The space bar switches notes on and off, and Shift with a digit "
               "makes one. Your game is saved as you go, under Open, in Continue.",
       .footnote = doubt ? doubt->message + " " + rules_text(table_->game.puzzle.rules())
                         : rules_for_player(app.ui, table_->game)});
}

}  // namespace evodoku
