#include <algorithm>
#include <cstdint>
#include <utility>

#include "app/navigation.hpp"
#include "base/text.hpp"
#include "exact/doubt.hpp"
#include "panels/stage.hpp"
#include "platform/host.hpp"
#include "setter/order.hpp"
#include "ui/text.hpp"
#include "views/play_view.hpp"

namespace evodoku {
namespace {

using namespace ui;

Message finish_message(const App& app, const play::Game& game) {
  if (doubt_in_play(app, game))
    return {"Full, and it keeps the rules that were read.",
            "A rule may be missing, so it cannot be called solved."};
  return {"Solved, and checked. Well played!",
          app.classroom.locks("views") ? "" : "Can evolution do it too, by breeding grids?",
          app.ui.theme.accent};
}

void finish_figures(App& app, const play::Game& game, Column& column) {
  const Rect row = column.row(46, 4).inset(10, 2);
  figure(app.ui, row.part(0, 3), "Time taken", clock_time(game.tally.seconds));
  figure(app.ui, row.part(1, 3), "Cells filled",
         std::to_string(count_digits(game.position.entries)));
  figure(app.ui, row.part(2, 3), "Hints", std::to_string(game.tally.hints));
}

Message progress_message(const App& app, const Table& table) {
  const Grid grid = table.game.sheet().filled();
  const int blanks = static_cast<int>(grid.size()) - count_digits(grid);
  const std::vector<bool> conflicts = find_conflicts(table.game.puzzle.geometry(), grid);
  Message message = {blanks == 0 ? "The grid is full, but not right."
                                 : count_of(blanks, "cell") + " to go."};
  if (std::ranges::count(conflicts, true) > 0) {
    const Geometry& geometry = table.game.puzzle.geometry();
    const std::vector<Fault> faults = find_faults(geometry.constraints(), grid);
    message.detail = "The digits with a marked corner clash" +
                     (faults.empty() ? ""
                                     : ": see " + clue_in_words(geometry.rules()[faults[0].clue],
                                                                geometry.size())) +
                     ".";
    message.mood = app.ui.theme.alert;
  } else if (app.session().status() == Status::no_solution) {
    message.detail = table.game.puzzle.rules().empty()
                         ? "This puzzle has no solution, so a given is wrong."
                         : "This puzzle has no solution, so a given or a clue is wrong.";
    message.mood = app.ui.theme.alert;
  } else if (app.session().checker().doubt() && !table.noting) {
    message.detail = blanks == 0
                         ? "It is not the setter's solution. A rule may be missing: see below."
                         : "A rule may be missing, and is not checked: see below.";
  } else if (table.noting) {
    message.detail = "Notes are on: digits go in as pencil marks.";
  } else if (table.game.untouched()) {
    message.detail = "Choose a cell, then its digit.";
  }
  if (!table.tip.empty()) message.detail = table.tip;
  return message;
}

Message coach_message(const Table& table, const Theme& theme) {
  using Kind = play::Verdict::Kind;
  const play::Coach& coach = table.coach;
  auto [headline, detail] = coach.words(table.game.puzzle);
  Message message = {std::move(headline), std::move(detail)};
  message.offer = {.label = "Put away",
                   .icon = Icon::close,
                   .look = Look::quiet,
                   .icon_only = true,
                   .key = "Escape",
                   .id = "Offer"};
  const Kind kind = coach.verdict().kind;
  if (coach.stage() == play::Coach::Stage::verdict && kind == Kind::mistaken)
    message.offer = {.label = "Show where", .id = "Offer"};
  if (coach.stage() == play::Coach::Stage::verdict && kind == Kind::sound &&
      table.game.position.has_marks())
    message.detail = "Notes are not checked.";
  if (!table.tip.empty()) message.detail += " " + std::string(table.tip);
  if (coach.stage() != play::Coach::Stage::thinking && kind != Kind::unknown)
    message.mood = kind == Kind::sound ? theme.accent : theme.alert;
  return message;
}

/// Of the hardest technique that the hint has shown.
void practice_button(App& app, const Table& table, Column& column) {
  const setter::Need* hardest = nullptr;
  for (const hints::Step& step : table.coach.advice().steps) {
    if (const Result<const setter::Need*> need = setter::find_need(step.technique))
      hardest = hardest == nullptr ? *need : std::max(hardest, *need);
  }
  if (hardest == nullptr || app.classroom.locks("puzzle") || app.classroom.locks("views") ||
      !button_row(app.ui, column, {{.label = "Practise this: " + std::string(hardest->name)}}))
    return;
  setter::Order order = {
      .extra = setter::usual_givens({}), .grade = hardest->grade, .need = hardest};
  app.ui.defer([&app, order = std::move(order)] { open_breeding(app, order); });
}

}  // namespace

Failure doubt_in_play(const App& app, const play::Game& game) {
  if (!game.finished()) return app.session().checker().doubt();
  return doubt_about_answer(game.puzzle, game.sheet().filled(), app.desk().solver().verdict());
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::uint64_t>(seconds);
  const auto two_digits = [](std::uint64_t number) {
    return std::to_string(100 + number % 60).substr(1);
  };
  return (whole < 3600 ? std::to_string(whole / 60)
                       : std::to_string(whole / 3600) + ":" + two_digits(whole / 60)) +
         ":" + two_digits(whole);
}

void play_message(App& app, PlayView& view, Column& column) {
  using enum play::Coach::Stage;
  Table& table = view.table();
  const bool finished = table.game.finished();
  const bool coached = !finished && table.coach.stage() != silent;
  const Message message = finished  ? finish_message(app, table.game)
                          : coached ? coach_message(table, app.ui.theme)
                                    : progress_message(app, table);

  const bool news = finished || (coached && table.coach.stage() != thinking);
  const std::string words = news ? message.headline + " " + message.detail : std::string(table.tip);
  if (std::exchange(table.said, words) != words && !words.empty()) host::announce(words);

  if (message_box(app.ui, column, message)) {
    if (message.offer->icon == Icon::close) {
      table.coach.dismiss();
    } else {
      table.coach.check(table.game);
    }
  }
  if (finished) finish_figures(app, table.game, column);

  if (coached && table.coach.stage() == digit) practice_button(app, table, column);
}

}  // namespace evodoku
