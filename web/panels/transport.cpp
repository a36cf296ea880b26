#include "panels/transport.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "app/navigation.hpp"
#include "base/text.hpp"
#include "panels/code_editor.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"

namespace evodoku {

using namespace ui;

namespace {

constexpr std::array kSpeeds = {kAutoSpeed, 1, 2, 5, 10, 20, 60, 200, 1000, 5000, kFlatOut};

std::string speed_in_words(int speed) {
  return speed == kFlatOut     ? "Flat out"
         : speed == kAutoSpeed ? "Auto"
                               : with_commas(speed) + " gen/s";
}

int stop_nearest(double pace) {
  const auto distance = [pace](int each) { return std::abs(each - pace); };
  return static_cast<int>(std::ranges::min_element(kSpeeds, {}, distance) - kSpeeds.begin());
}

/// In an assignment, the engine's own GA must not pass for the student's.
bool awaits_own_code(const App& app) {
  const std::optional<Brief>& brief = app.classroom.brief();
  return brief && !brief->parts.empty() && app.at_home() &&
         trim(printable(app.desk().code.text())) != trim(app.desk().code_of_run());
}

void start(App& app, Command command) {
  if (!awaits_own_code(app)) return app.send(std::move(command));
  run_code(app);
  app.desk().inspection.look = "code";
  app.desk().inspection.summoned = !app.desk().code_error.empty();
}

}  // namespace

void main_actions(App& app, Rect& row, bool fill) {
  const Session& session = app.session();
  const bool hopeless = session.status() == Status::no_solution;
  const bool has_solve = !app.classroom.hides("solve");
  const bool answered = session.shows_solves_run() && session.status() == Status::solved;
  const Button solve = {.label = "Solve",
                        .icon = Icon::bolt,
                        .look = answered ? Look::plain : Look::primary,
                        .disabled = hopeless || app.classroom.locks("solve"),
                        .key = "s"};
  if (has_solve && button(app.ui, row.cut_left(fill ? row.w * 0.4F : 108, 8), solve))
    app.send(command::Solve{});
  const Button watch = {
      .label = session.problem().kind().huge ? "Watch it work" : "Watch it evolve",
      .icon = Icon::eye,
      .look = answered || !has_solve ? Look::primary : Look::plain,
      .disabled = hopeless,
      .key = "w"};
  if (button(app.ui, row.cut_left(fill ? row.w : width_of(app.ui, watch), 12), watch))
    start(app, command::Watch{.keep_speed = app.classroom.locks("speed")});
}

void transport(App& app, Rect& row, Freedom freedom, bool fill, std::string_view only) {
  const Session& session = app.session();
  const bool hopeless = session.status() == Status::no_solution;
  const bool playing = session.status() == Status::running;
  const bool has_seed = freedom == Freedom::own_run && !app.classroom.hides("seed");
  const float share = only.empty() ? row.w / (has_seed ? 4.0F : 3.0F) : row.w;
  const auto press = [&](Button each) {
    if (!only.empty() && each.key != only) return !each.disabled && app.ui.take_shortcut(each.key);
    each.stacked = true;
    each.look = freedom == Freedom::own_run ? Look::quiet : Look::plain;
    const float width = fill ? share : std::max(56.0F, width_of(app.ui, each));
    return button(app.ui, row.cut_left(width).inset(each.look == Look::plain ? 2 : 0, 0), each);
  };

  if (press({.label = playing ? "Pause" : "Run",
             .icon = playing ? Icon::pause : Icon::play,
             .disabled = hopeless,
             .key = " ",
             .id = "Run"})) {
    playing ? app.send(command::Pause{}) : start(app, command::Play{});
  }
  if (press({.label = "Step",
             .icon = Icon::step,
             .disabled = hopeless || session.run().stopped(),
             .key = "."}))
    start(app, command::Step{});
  if (press({.label = "Reset", .icon = Icon::reset, .key = "r"})) app.send(command::Reset{});
  if (has_seed && press({.label = "New seed",
                         .icon = Icon::dice,
                         .disabled = app.classroom.locks("seed"),
                         .key = "n"}))
    app.send(command::UseSeed{another_seed(session.run().spec().seed)});
}

void undo_row(App& app, Column& column) {
  const std::vector<Session::Bookmark>& earlier = app.session().earlier_runs();
  if (earlier.empty()) return;
  const std::uint64_t generation = earlier.back().generation;
  column.gap(6);
  if (button_row(app.ui, column,
                 {{.label = generation == 0 ? "Undo: back to the run before"
                                            : "Undo: back to generation " + with_commas(generation),
                   .icon = Icon::undo,
                   .key = "Ctrl+z",
                   .id = "Undo"}}))
    app.send(command::Undo{});
}

void speed_slider(App& app, Rect row) {
  if (app.classroom.hides("speed")) return;
  Ui& ui = app.ui;
  const int speed = app.session().speed();
  const int last = kSpeeds.size() - 1;
  if (row.w < 260) {
    ui.paint.text({row.x + 4, row.y - 2, row.w, 16}, "Speed: " + speed_in_words(speed), Type::small,
                  ui.theme.muted);
    row.y += 6;
  } else {
    ui.paint.text(row.cut_left(42, 2), "Speed", Type::small, ui.theme.muted);
    ui.paint.text(row.cut_right(76, 4), speed_in_words(speed), Type::small_strong, ui.theme.ink,
                  Align::right);
  }
  const Slid slid = slider(ui, row,
                           {.label = "Speed",
                            .value = speed_in_words(speed),
                            .help = "Generations a second. Auto makes a run last about 15 seconds.",
                            .last = last,
                            .stop = stop_nearest(speed),
                            .disabled = app.classroom.locks("speed")});
  if (app.classroom.locks("speed")) return;
  const int now = stop_nearest(app.session().pace());
  if (ui.take_shortcut("+") || ui.take_shortcut("="))
    app.send(command::UseSpeed{kSpeeds[std::min(now + 1, last)]});
  if (ui.take_shortcut("-")) app.send(command::UseSpeed{kSpeeds[std::max(now - 1, 1)]});
  if (const std::optional<int> chosen = slid.preview ? slid.preview : slid.chosen)
    app.send(command::UseSpeed{kSpeeds[*chosen]});
}

}  // namespace evodoku
