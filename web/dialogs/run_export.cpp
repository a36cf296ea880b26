#include <memory>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "dialogs/dialogs.hpp"
#include "lab/svg.hpp"
#include "panels/notice.hpp"
#include "platform/host.hpp"
#include "progress/run_charts.hpp"
#include "run/trace.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void chart_exports(App& app, Column& column, Chart chart, const std::string& file) {
  Ui& ui = app.ui;
  const RunSpec& spec = app.session().run().spec();
  Rect row = column.row(ui.control(), 6);
  const std::string name = chart.title;
  chart.title +=
      ": " + (app.desk().title.empty() ? "" : app.desk().title + ", ") +
      std::string(spec.preset->label) +
      (spec.settings == spec.preset->settings(spec.puzzle.size()) ? "" : " with changes") +
      ", seed " + std::to_string(spec.seed);
  ui.scoped(file, [&] {
    if (button(ui, row.cut_right(72, 6), {.label = "PNG"}))
      host::download_png(file + ".png", lab::to_svg(chart));
    if (button(ui, row.cut_right(72, 6), {.label = "SVG"}))
      host::download(file + ".svg", "image/svg+xml", lab::to_svg(chart));
  });
  label(ui, row, name, Type::strong, ui.theme.ink);
}

void history_export(App& app, Column& column, std::shared_ptr<TraceMaker>& maker) {
  Ui& ui = app.ui;
  const Session& session = app.session();
  const bool too_long = session.run().counters().generations >= TraceMaker::kMostRows;
  Rect row = column.row(ui.control(), 4);
  if (button(ui, row.cut_right(72, 6), {.label = "CSV", .disabled = too_long || maker != nullptr}))
    maker = std::make_shared<TraceMaker>(session.run(), session.history());
  label(ui, row, "History", Type::strong, ui.theme.ink);
  hint(ui, column,
       too_long
           ? "For more than a million generations, give the link to evodoku solve with --trace."
           : "A row for every generation: evaluations, the best, mean and worst fitness, its "
             "standard deviation, diversity and clashes.");
  if (!maker) return;
  for (FrameBudget budget(10, session.run()); !maker->finished() && budget.take_slice();)
    maker->advance(work_per_slice(session.puzzle()));
  ui.redraw();
  if (!maker->finished())
    return progress_bar(ui, column.row(24), "Replaying the run",
                        static_cast<float>(maker->progress()));
  host::download("history.csv", "text/csv", maker->text());
  maker.reset();
}

}  // namespace

Dialog run_export_dialog() {
  return [maker = std::shared_ptr<TraceMaker>()](App& app) mutable {
    const Session& session = app.session();
    if (session.wants_work()) app.send(command::Pause{});
    return dialog(app.ui, "Export the run", 440, [&](Column& column) {
      show_notice(app, column);
      if (app.desk().shows_other_code())
        callout(app.ui, column,
                "This run is not of the code in the editor. Press Run my code first.",
                app.ui.theme.alert);
      chart_exports(app, column, fitness_chart(session.run(), session.history()), "fitness");
      chart_exports(app, column, clashes_chart(session.run(), session.history()), "clashes");
      chart_exports(app, column, diversity_chart(session.run(), session.history()), "diversity");
      history_export(app, column, maker);
    });
  };
}

}  // namespace evodoku
