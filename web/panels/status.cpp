#include "panels/status.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "grids/presets.hpp"
#include "panels/exact_answer.hpp"
#include "panels/mends.hpp"
#include "progress/narration.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

constexpr float kPadding = 8;

/// Before a run, and after one that cannot be trusted.
bool rests_on_puzzle(const Session& session) {
  return puzzle_in(session.problem()) != nullptr &&
         (session.status() == Status::ready || session.status() == Status::invalid);
}

std::optional<Settings> more_logic(const App& app) {
  return app.desk().has_puzzle() ? with_more_logic(app.session().settings(), app.desk().puzzle())
                                 : std::nullopt;
}

/// A sentence that points to whichever of Solve and Run has not been used.
std::string other_action(const App& app) {
  const Session& session = app.session();
  if (session.checker().doubt() && rests_on_puzzle(session) && !app.classroom.locks("puzzle"))
    return " To add a rule, choose Edit and then Rules.";
  if (session.problem().kind().huge && session.status() == Status::solved) return "";
  const bool can_solve =
      !app.classroom.locks("solve") && session.run().spec().preset->name != kFastestPreset;
  if (!app.desk().has_puzzle() && !session.shows_solves_run())
    return can_solve &&
                   (session.status() == Status::gave_up || session.status() == Status::finished)
               ? " Solve adds local search."
               : "";
  if (session.status() == Status::ready && can_solve && app.desk().has_puzzle() &&
      app.desk().puzzle().rules().empty())
    return " Solve gives the answer at once, and Run shows it evolving.";
  if (session.status() == Status::solved && session.shows_solves_run())
    return " Press Run to watch it evolve.";
  if (session.status() == Status::solved && can_solve)
    return " Solve gets there at once, with logic.";
  return session.status() == Status::gave_up && can_solve ? " Solve can still finish it." : "";
}

/// Whether the strongest preset has given up, or has run for long.
bool solve_is_stuck(const App& app) {
  const Session& session = app.session();
  const Status status = session.status();
  return app.desk().has_puzzle() && session.run().spec().preset->name == kFastestPreset &&
         !app.classroom.locks("solve") && (session.shows_solves_run() || !more_logic(app)) &&
         (status == Status::gave_up ||
          (status != Status::solved && !session.was_paced() && session.seconds() > 3));
}

std::optional<Button> offer_for(const App& app) {
  const Session& session = app.session();
  if (session.problem().kind().huge) return std::nullopt;
  if (rests_on_puzzle(session)) return std::nullopt;
  if (solve_is_stuck(app))
    return Button{.label = "Exact answer", .icon = Icon::check, .id = "Offer"};
  if (session.shows_solves_run()) return std::nullopt;
  if ((session.status() == Status::solved || session.status() == Status::finished) &&
      session.run().counters().generations > 0 && !app.classroom.locks("inspectors") &&
      !session.run().settings().has_own_loop())
    return Button{.label = "Ancestry", .icon = Icon::tree, .id = "Offer"};
  if (has_stalled(session) && !session.run().settings().has_own_loop() &&
      !app.classroom.locks("solve") && more_logic(app))
    return Button{.label = "Add logic", .icon = Icon::plus, .id = "Offer"};
  return std::nullopt;
}

/// A set run may be meant to give up.
std::optional<Colour> mood_of(const Theme& theme, Status status, Freedom freedom) {
  if (status == Status::solved) return theme.accent;
  if (status == Status::no_solution || status == Status::invalid ||
      (status == Status::gave_up && freedom == Freedom::own_run))
    return theme.alert;
  return std::nullopt;
}

void take_offer(App& app) {
  if (solve_is_stuck(app)) {
    app.open(exact_answer_dialog(app.desk().puzzle()));
  } else if (app.session().status() == Status::solved ||
             app.session().status() == Status::finished) {
    app.desk().inspection.look = "ancestry";
    app.desk().inspection.summoned = true;
  } else {
    app.send(command::UseSettings{*more_logic(app)});
  }
}

}  // namespace

float status_height(Ui& ui) { return ui.memory("status/height") + kPadding + 2; }

void status_line(App& app, Column& column, Freedom freedom) {
  Ui& ui = app.ui;
  const Status status = app.session().status();
  auto [headline, detail] = narrate(app.session());
  if (const std::string mends = mends_in_words(app);
      !mends.empty() && !app.session().checker().doubt())
    detail = mends;
  if (status == Status::ready && app.desk().has_puzzle() && !app.desk().puzzle().rules().empty() &&
      !app.session().checker().doubt())
    detail = rules_text(app.desk().puzzle().rules());
  const std::string advice = app.session().run().advice();
  if (!advice.empty()) detail.insert(0, advice + " ");
  if (freedom == Freedom::own_run) detail += other_action(app);
  std::optional<Button> offer = freedom == Freedom::own_run ? offer_for(app) : std::nullopt;

  const bool tight = column.w < 480;
  const Type type = tight ? Type::small : Type::body;
  if (offer) offer->stacked = tight;
  const float offer_width = offer ? width_of(ui, *offer) : 0;
  const float full = column.w - 2 * kPadding;
  const float width = full - (offer ? offer_width + kPadding : 0);

  const float top = paragraph_height(ui, headline, Type::strong, tight ? full : width);
  const float needed =
      top + std::max(paragraph_height(ui, detail, type, width), offer && tight ? 44.0F : 0);
  // It does not shrink during a run, so that what follows does not jump about.
  float& height = ui.memory("status/height");
  const float before = height;
  height = std::max(
      {needed,
       status == Status::running && app.session().run().counters().generations > 0 ? height : 0,
       line_height(Type::strong) + line_height(type) * (tight ? 2.0F : 1.0F)});

  if (height != before) ui.redraw();
  Rect rect = column.row(height + kPadding, 2);
  const std::optional<Colour> mood = mood_of(ui.theme, status, freedom);
  const Colour colour = mood.value_or(ui.theme.ink);
  ui.paint.fill(rect, colour.faded(mood ? 0.1F : 0.04F), 8);
  rect = rect.inset(kPadding, 0);
  ui.scoped("status", [&] {
    Column inside = {rect.x, rect.centre().y - needed / 2, tight ? full : width};
    paragraph(ui, inside, headline, Type::strong, colour);
    inside.w = width;
    if (tight) rect.cut_top(inside.y - rect.y);
    paragraph(ui, inside, detail, type, ui.theme.muted);
    if (offer &&
        button(ui, rect.cut_right(offer_width).centred(offer_width, tight ? 44 : ui.control()),
               *offer))
      take_offer(app);
  });
}

}  // namespace evodoku
