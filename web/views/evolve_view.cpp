#include "views/evolve_view.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "base/text.hpp"
#include "coursework/task_card.hpp"
#include "formats/labels.hpp"
#include "panels/settings_panel.hpp"
#include "setter/setter.hpp"
#include "views/editor_view.hpp"
#include "views/first_screen.hpp"
#include "views/play_view.hpp"
#include "views/run_stage.hpp"

namespace evodoku {

using namespace ui;

namespace {

std::string_view intro_for(const App& app) {
  if (app.classroom.brief()) return "";
  if (contains(app.classroom.link_suffix(), "&lock="))
    return "This link is for a class, and has locked the controls that are greyed out.";
  if (!app.desk().has_puzzle()) return app.session().problem().kind().help;
  return app.session().problem().kind().huge
             ? "At this size, only the Memetic preset's local search gets anywhere."
             : "";
}

}  // namespace

void EvolveView::draw(App& app, const Rect& area) {
  auto& editor = app.find_view<EditorView>();
  EditAt edit_at;
  if (!app.classroom.locks("puzzle") && app.desk().has_puzzle() &&
      !app.session().problem().kind().huge) {
    edit_at = [&](int cell, std::optional<Digit> typed) {
      editor.begin(app, sheet_of(app.desk().puzzle()), cell);
      if (typed) editor.edit(app, [&](Sketch& sketch) { sketch.type(*typed); });
    };
  }
  // A teacher may well show the first screen on a projector.
  Classroom options = app.classroom;
  options.projector = false;
  welcomed_ |= app.home().inspection.look != "progress" || !options.link_suffix().empty();
  // After a reload, only the settings tell that they have been found.
  welcomed_ |= app.session().settings() !=
               app.session().problem().settings(
                   app.session().table().preset(app.session().problem().kind().watching_preset));
  if (app.home().is_demo && !welcomed_) {
    welcomed_ = first_screen(app, area, edit_at);
    return;
  }

  RunStage stage = {
      .intro = intro_for(app),
      .edit_at = edit_at,
      .has_main_action =
          app.desk().inspection.look == "code" || app.desk().inspection.look == "race",
      .settings = [&](Column& column) { settings_card(app, column, all_settings_shown_); }};
  if (app.classroom.brief())
    stage.task = [&](Column& column) { task_card(app, column, task_shown_); };
  if (!stage.task && &app.session().problem().kind() == &setter::kind()) {
    stage.intro = "";
    stage.has_main_action = true;
    stage.task = [&](Column& column) { breeding_.draw(app, column); };
  }
  show_run(app, area, stage);
}

std::string EvolveView::address(const App& app) const {
  return write_link(current_link(app.home()));
}

std::optional<Sheet> EvolveView::sheet(const App& app) const {
  const Session& session = app.session();
  if (!app.desk().has_puzzle()) return std::nullopt;
  return sheet_of(app.desk().puzzle(),
                  session.status() == Status::solved ? best_grid(session.run()) : Grid{});
}

Failure EvolveView::open(App& app, std::string_view link, std::vector<std::string>& warnings) {
  // A link may say only how to show the puzzle that is there.
  if (Result<std::vector<Parameter>> rest = parse_fragment(link)) {
    const std::string look = take(*rest, "inspect").value_or("");
    for (const char* const key : {"v", "view"}) take(*rest, key);
    if (rest->empty()) {
      open_inspector(app, look, warnings);
      if (app.classroom.locks("code"))
        app.desk().code.open(app.desk().name_for_code(app.session().problem()),
                             app.desk().code_of_run());
      return std::nullopt;
    }
  }

  // These belong to the run, whose record lists them.
  std::vector<std::string> of_the_run;
  Result<Link> parsed = parse_link(link, of_the_run);
  if (!parsed) return parsed.error();
  open_run(app, std::move(*parsed), std::move(of_the_run));
  return std::nullopt;
}

void open_puzzle(App& app, const Sheet& sheet, std::string_view title,
                 std::vector<std::string> warnings) {
  auto& player = app.find_view<PlayView>();
  app.wants_history_entry = true;
  const bool begun = !sheet.entries.empty() || !sheet.marks.empty();
  if (!is_large(sheet.shape.size()) && (&app.view() == &player || begun)) {
    app.notice.reset();
    app.show(player);
    player.take_up(app, sheet, as_title(title), warnings);
    app.tell_all(warnings);
    return;
  }
  app.show_home();
  if (!app.desk().has_puzzle()) app.desk().inspection = {};
  app.desk().title = as_title(title);
  app.send(command::Load{*sheet.puzzle(), std::move(warnings)});
}

}  // namespace evodoku
