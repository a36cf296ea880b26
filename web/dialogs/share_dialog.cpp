

#include "base/text.hpp"
#include "dialogs/dialogs.hpp"
#include "dialogs/export_panel.hpp"
#include "dialogs/link_offer.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"
#include "views/routes.hpp"

namespace evodoku {
namespace {

using namespace ui;

std::string run_in_words(const Session& session) {
  const Run& run = session.run();
  const std::string edits =
      run.spec().edits.empty() ? "" : " and " + count_of(run.spec().edits.size(), "mid-run edit");
  const std::string generation = with_commas(run.counters().generations);
  const std::string where = !run.begun()    ? "ready to start"
                            : run.stopped() ? "to its end at generation " + generation
                                            : "up to generation " + generation;
  return "The identical run, with its settings, seed " + std::to_string(run.spec().seed) + edits +
         ", " + where + ".";
}

void puzzle_and_run(App& app, Column& column, int& tab, LinkOffer& offer, ExportPanel& exports) {
  Ui& ui = app.ui;
  tab = segments(ui, column.row(ui.control() + 4, 12), "What to share",
                 {"Puzzle only", "This run", "Export"}, tab)
            .value_or(tab);
  show_notice(app, column);
  if (tab == 2) {
    exports.draw(app, column);
    return;
  }
  // The sender's screen should show what the receiver will see.
  if (tab == 1 && app.session().status() == Status::running && app.session().wants_work())
    app.send(command::Pause{});
  paragraph(ui, column,
            tab == 0 ? "Opens on the givens, with nothing solved or given away."
                     : run_in_words(app.session()));
  column.gap(10);
  const std::string puzzle_link =
      write_puzzle_link(app.session().puzzle(), app.desk().title) + app.classroom.link_suffix();
  offer.draw(app, column, tab == 0 ? puzzle_link : address_of(app), puzzle_link);
}

}  // namespace

Dialog share_dialog() {
  return [tab = 0, offer = LinkOffer(), exports = ExportPanel()](App& app) mutable {
    return dialog(app.ui, "Share", 540, [&](Column& column) {
      if (app.at_home()) {
        puzzle_and_run(app, column, tab, offer, exports);
        return;
      }
      show_notice(app, column);
      paragraph(app.ui, column, "Opens on what this view shows now.");
      column.gap(10);
      offer.draw(app, column, address_of(app), "");
    });
  };
}

}  // namespace evodoku
