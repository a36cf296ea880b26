#include "views/evolve_view.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "formats/labels.hpp"
#include "inspectors/inspectors.hpp"
#include "panels/board.hpp"
#include "panels/cell_panel.hpp"
#include "panels/settings_panel.hpp"
#include "panels/stage.hpp"
#include "panels/transport.hpp"
#include "views/editor_view.hpp"

namespace evodoku {

using namespace ui;

void EvolveView::draw(App& app, const Rect& area) {
  auto& editor = app.find_view<EditorView>();
  EditAt edit_at;
  if (!app.classroom.locks("puzzle")) {
    edit_at = [&](int cell, std::optional<Digit> typed) {
      editor.begin(app, app.session().puzzle(), cell);
      if (typed) editor.edit(app, [&](Sketch& sketch) { sketch.type(*typed); });
    };
  }
  lay_out(app.ui, area,
          {.id = "evolve",
           .above = [&](Column& column) { board_caption(app, column, edit_at); },
           .grid = [&](const Rect& square) { board(app, square, edit_at); },
           .below =
               [&](Column& column) {
                 board_legend(app, column);
                 cell_actions(app, column, edit_at);
                 transport(app, column, Freedom::own_run);
                 status_line(app, column, Freedom::own_run);
               },
           .reserve = 212,
           .beside =
               [&](Column& column) {
                 inspector_card(app, column);
                 settings_card(app, column, all_settings_shown_);
               }});
}

std::string EvolveView::address(const App& app) const { return write_link(current_link(app)); }

Failure EvolveView::open(App& app, std::string_view link, std::vector<std::string>& /*warnings*/) {
  // These belong to the run, whose record lists them.
  std::vector<std::string> warnings;
  Result<Link> parsed = parse_link(link, warnings);
  if (!parsed) return parsed.error();
  open_run(app, std::move(*parsed), std::move(warnings));
  return std::nullopt;
}

void open_puzzle(App& app, const Puzzle& puzzle, std::string_view title,
                 std::vector<std::string> warnings) {
  EditorView::end(app);
  app.desk().title = as_title(title);
  app.wants_history_entry = true;
  app.send(command::Load{puzzle, std::move(warnings)});
}

}  // namespace evodoku
