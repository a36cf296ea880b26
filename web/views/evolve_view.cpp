#include "views/evolve_view.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "formats/labels.hpp"
#include "panels/settings_panel.hpp"
#include "views/editor_view.hpp"
#include "views/play_view.hpp"
#include "views/run_stage.hpp"

namespace evodoku {

using namespace ui;

void EvolveView::draw(App& app, const Rect& area) {
  auto& editor = app.find_view<EditorView>();
  EditAt edit_at;
  if (!app.classroom.locks("puzzle") && !is_large(app.session().puzzle().size())) {
    edit_at = [&](int cell, std::optional<Digit> typed) {
      editor.begin(app, sheet_of(app.session().puzzle()), cell);
      if (typed) editor.edit(app, [&](Sketch& sketch) { sketch.type(*typed); });
    };
  }
  show_run(
      app, area,
      {.id = "evolve",
       .intro =
           is_large(app.session().puzzle().size())
               ? "At this size, only the Memetic preset's local search gets anywhere."
               : "A genetic algorithm solves Sudoku by breeding grids until one has no clashes.",
       .edit_at = edit_at,
       .settings = [&](Column& column) { settings_card(app, column, all_settings_shown_); }});
}

std::string EvolveView::address(const App& app) const {
  return write_link(current_link(app.home()));
}

std::optional<Sheet> EvolveView::sheet(const App& app) const {
  const Session& session = app.session();
  return sheet_of(session.puzzle(),
                  session.status() == Status::solved ? session.run().champion() : Grid{});
}

Failure EvolveView::open(App& app, std::string_view link, std::vector<std::string>& warnings) {
  // A link may say only how to show the puzzle that is there.
  if (Result<std::vector<Parameter>> rest = parse_fragment(link)) {
    const std::string look = take(*rest, "inspect").value_or("");
    for (const char* const key : {"v", "view"}) take(*rest, key);
    if (rest->empty()) {
      open_inspector(app, look, warnings);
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

void open_puzzle(App& app, const Puzzle& puzzle, std::string_view title,
                 std::vector<std::string> warnings, const Grid& entries) {
  auto& player = app.find_view<PlayView>();
  app.wants_history_entry = true;
  if (!is_large(puzzle.size()) && (&app.view() == &player || !entries.empty())) {
    app.notice.reset();
    app.show(player);
    player.take_up(app, puzzle, as_title(title), entries, warnings);
    app.tell_all(warnings);
    return;
  }
  app.show_home();
  app.desk().title = as_title(title);
  app.send(command::Load{puzzle, std::move(warnings)});
}

}  // namespace evodoku
