#include "panels/cell_panel.hpp"

#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

void cell_actions(App& app, Column& column, const EditAt& edit_at) {
  Ui& ui = app.ui;
  Aids& aids = app.desk().aids;
  const Session& session = app.session();
  if (!aids.selected || session.run().begun()) return;
  const int cell = *aids.selected;
  const std::string name = app.desk().puzzle().geometry().cell_name(cell);
  const bool revealed = aids.revealed.contains(cell);
  const bool pointless = revealed || app.classroom.withholds_answer() ||
                         app.desk().puzzle().is_given(cell) ||
                         session.status() == Status::no_solution || session.checker().doubt();

  const std::optional<int> pressed =
      button_row(ui, column,
                 {{.label = "Reveal " + name,
                   .icon = Icon::eye,
                   .disabled = pointless,
                   .key = "Enter",
                   .id = "Reveal"},
                  {.label = "Type here", .icon = Icon::pencil, .disabled = !edit_at}});
  if (pressed == 0) {
    aids.want_solution();
    aids.revealed.insert(cell);
  }
  if (pressed == 1) edit_at(cell, std::nullopt);

  if (!revealed) return;
  std::string text =
      aids.is_looking() ? "Working it out\u2026" : "No solution was found to reveal.";
  if (aids.solution()) {
    const bool certain = app.desk().solver().verdict() == Solutions::one;
    text = name + " is " + app.desk().puzzle().symbols().of((*aids.solution())[cell]) +
           (certain ? "." : " in one solution; the puzzle may have others.");
  }
  callout(ui, column, text, ui.theme.accent);
}

}  // namespace evodoku
