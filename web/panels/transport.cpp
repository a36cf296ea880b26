#include "panels/transport.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "app/navigation.hpp"
#include "base/text.hpp"
#include "panels/mends.hpp"
#include "progress/narration.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

constexpr std::array<int, 10> kSpeeds = {1, 2, 5, 10, 20, 60, 200, 1000, 5000, kFlatOut};

std::string speed_in_words(int speed) {
  return speed == kFlatOut ? "Flat out" : with_commas(speed) + " gen/s";
}

void speed_slider(App& app, Rect row) {
  Ui& ui = app.ui;
  const int speed = app.session().speed();
  const int last = kSpeeds.size() - 1;
  const auto distance = [speed](int each) { return std::abs(each - speed); };
  const int stop =
      speed == kFlatOut
          ? last
          : static_cast<int>(std::ranges::min_element(kSpeeds, {}, distance) - kSpeeds.begin());

  ui.paint.text(row.cut_left(42, 2), "Speed", Type::small, ui.theme.muted);
  ui.paint.text(row.cut_right(76, 4), speed_in_words(speed), Type::small_strong, ui.theme.ink,
                Align::right);
  const Slid slid = slider(ui, row,
                           {.label = "Speed",
                            .value = speed_in_words(speed),
                            .help = "Generations a second",
                            .last = last,
                            .stop = stop,
                            .disabled = app.classroom.locks("speed")});
  if (app.classroom.locks("speed")) return;
  if (ui.take_shortcut("+") || ui.take_shortcut("="))
    app.send(command::UseSpeed{kSpeeds[std::min(stop + 1, last)]});
  if (ui.take_shortcut("-")) app.send(command::UseSpeed{kSpeeds[std::max(stop - 1, 0)]});
  if (const std::optional<int> chosen = slid.preview ? slid.preview : slid.chosen)
    app.send(command::UseSpeed{kSpeeds[*chosen]});
}

}  // namespace

void transport(App& app, Column& column, Freedom freedom) {
  Ui& ui = app.ui;
  const Session& session = app.session();
  const bool hopeless = session.status() == Status::no_solution;
  const bool playing = session.status() == Status::running;
  const bool has_solve = freedom == Freedom::own_run && !app.classroom.hides("solve");
  const bool has_seed = freedom == Freedom::own_run && !app.classroom.hides("seed");
  const bool one_row = column.w >= (has_solve ? 590 : 460);
  Rect row = column.row(44, one_row ? 10 : 2);
  const auto press = [&](Button each) {
    each.icon_only = true;
    return button(ui, row.cut_left(44, 6), each);
  };

  const Button solve = {.label = "Solve",
                        .icon = Icon::bolt,
                        .look = Look::primary,
                        .disabled = hopeless || app.classroom.locks("solve"),
                        .key = "s"};
  if (has_solve &&
      button(ui, row.cut_left(one_row ? 116 : row.w - (has_seed ? 200.0F : 150.0F), 6), solve))
    app.send(command::Solve{});
  if (press({.label = playing ? "Pause" : "Play",
             .icon = playing ? Icon::pause : Icon::play,
             .disabled = hopeless,
             .key = " ",
             .id = "Play"})) {
    app.send(playing ? Command(command::Pause{}) : command::Play{});
  }
  if (press({.label = "Step",
             .icon = Icon::step,
             .disabled = hopeless || session.run().stopped(),
             .key = "."}))
    app.send(command::Step{});
  if (press({.label = "Reset", .icon = Icon::reset, .key = "r"})) app.send(command::Reset{});
  if (has_seed && press({.label = "New seed",
                         .icon = Icon::dice,
                         .disabled = app.classroom.locks("seed"),
                         .key = "n"})) {
    app.send(command::UseSeed{another_seed(session.run().spec().seed)});
  }

  if (one_row) row.cut_left(12);
  if (!app.classroom.hides("speed")) speed_slider(app, one_row ? row : column.row(ui.control()));
}

void status_line(App& app, Column& column, Freedom freedom) {
  Ui& ui = app.ui;
  const Status status = app.session().status();
  const Narration narration = narrate(app.session());
  const bool bad = status == Status::gave_up || status == Status::no_solution;
  // The room is the same whatever is said, so that what follows does not jump.
  const float least = column.y + 3 * line_height(Type::body);
  ui.scoped("status", [&] {
    paragraph(ui, column, narration.headline, Type::strong,
              status == Status::solved ? ui.theme.accent
              : bad                    ? ui.theme.alert
                                       : ui.theme.ink);
    const std::string mends = mends_in_words(app);
    if (freedom == Freedom::own_run || status != Status::gave_up)
      paragraph(ui, column, mends.empty() ? narration.detail : mends, Type::body, ui.theme.muted);
  });
  column.y = std::max(column.y, least);
}

}  // namespace evodoku
