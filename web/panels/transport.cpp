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

/// Whoever has brought a puzzle, and has touched nothing else, wants its answer.
bool wants_answer(const App& app) {
  const Session& session = app.session();
  if (!app.desk().has_puzzle() || app.classroom.locks("solve")) return false;
  const Preset& usual = session.table().preset(session.problem().kind().watching_preset);
  return session.is_solving() || (!session.run().begun() && !session.is_playing() &&
                                  app.desk().inspection.look == "progress" &&
                                  session.settings() == session.problem().settings(usual));
}

Button small_button(std::string label, Icon icon, std::string_view key, bool disabled = false) {
  return {.label = std::move(label),
          .icon = icon,
          .look = Look::quiet,
          .stacked = true,
          .disabled = disabled,
          .key = key};
}

}  // namespace

void run_button(App& app, const Rect& rect, Look look) {
  const Session& session = app.session();
  const bool playing = session.status() == Status::running;
  if (!button(app.ui, rect,
              {.label = playing ? "Pause" : "Run",
               .icon = playing ? Icon::pause : Icon::play,
               .look = look,
               .disabled = session.status() == Status::no_solution,
               .key = " ",
               .id = "Run"}))
    return;
  if (playing) return app.send(command::Pause{});
  // On a phone the pictures may have been scrolled away, though not for another inspector.
  app.desk().board_summoned |= app.desk().inspection.look == "progress";
  // Solve goes flat out, which nobody could watch.
  if (session.shows_solves_run() && session.run().stopped())
    return start(app, command::Watch{.keep_speed = app.classroom.locks("speed")});
  start(app, command::Play{});
}

void step_button(App& app, const Rect& rect) {
  const bool ended = app.session().status() == Status::no_solution || app.session().run().stopped();
  if (button(app.ui, rect, small_button("Step", Icon::step, ".", ended)))
    start(app, command::Step{});
}

void new_seed_button(App& app, Rect& row) {
  if (!app.classroom.hides("seed") &&
      button(app.ui, row.cut_right(70, 8),
             small_button("New seed", Icon::dice, "n", app.classroom.locks("seed"))))
    app.send(command::UseSeed{another_seed(app.session().run().spec().seed)});
}

void transport(App& app, Rect& row, bool has_other_main) {
  const bool has_solve = !app.classroom.hides("solve");
  const float small = std::clamp(row.w * 0.17F, 44.0F, 58.0F);
  const float large = std::min((row.w - 2 * small) / (has_solve ? 2.0F : 1.0F) - 4, 116.0F);
  const bool solves = wants_answer(app);
  const auto look = [&](bool main) {
    return main && !has_other_main ? Look::primary : Look::quiet;
  };
  if (has_solve && button(app.ui, row.cut_left(large, 4),
                          {.label = "Solve",
                           .icon = Icon::bolt,
                           .look = look(solves),
                           .disabled = app.session().status() == Status::no_solution ||
                                       app.classroom.locks("solve"),
                           .key = "s"}))
    app.send(command::Solve{});
  run_button(app, row.cut_left(large, 4), look(!solves));
  step_button(app, row.cut_left(small));
  if (button(app.ui, row.cut_left(small), small_button("Reset", Icon::reset, "r")))
    app.send(command::Reset{});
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
