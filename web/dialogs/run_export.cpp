#include <memory>
#include <span>
#include <string>

#include "base/text.hpp"
#include "dialogs/dialogs.hpp"
#include "lab/svg.hpp"
#include "panels/notice.hpp"
#include "platform/host.hpp"
#include "progress/narration.hpp"
#include "progress/run_charts.hpp"
#include "run/trace.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// A history that is being written.
struct Tracing {
  std::shared_ptr<TraceMaker> maker;
  std::string file;
};

/// What a chart is of, for a reader who has only the file.
struct Subject {
  std::string name;
  std::string caption;
};

void chart_exports(App& app, Column& column, Chart chart, const Subject& subject,
                   const std::string& file) {
  Ui& ui = app.ui;
  Rect row = column.row(ui.control(), 6);
  const std::string name = chart.title;
  chart.title += ": " + (app.desk().title.empty() ? "" : app.desk().title + ", ") + subject.name;
  ui.scoped(file, [&] {
    if (button(ui, row.cut_right(72, 6), {.label = "PNG"}))
      host::download_png(file + ".png", lab::to_svg(chart, subject.caption));
    if (button(ui, row.cut_right(72, 6), {.label = "SVG"}))
      host::download(file + ".svg", "image/svg+xml", lab::to_svg(chart, subject.caption));
  });
  label(ui, row, name, Type::strong, ui.theme.ink);
}

void history_export(Ui& ui, Column& column, const Run& run, const History& history,
                    const std::string& side, Tracing& tracing) {
  const bool too_long = run.counters().generations >= TraceMaker::kMostRows;
  const std::string file = side.empty() ? "history.csv" : "history-" + side + ".csv";
  Rect row = column.row(ui.control(), 6);
  ui.scoped(file, [&] {
    if (button(ui, row.cut_right(72, 6),
               {.label = "CSV", .disabled = too_long || tracing.maker != nullptr}))
      tracing = {std::make_shared<TraceMaker>(run, history), file};
  });
  label(ui, row, side.empty() ? "History" : "History of " + side, Type::strong, ui.theme.ink);
  if (too_long)
    hint(ui, column, "For more than a million generations, use evodoku evolve with --trace.");
}

void go_on_tracing(App& app, Column& column, Tracing& tracing) {
  TraceMaker& maker = *tracing.maker;
  for (FrameBudget budget(10, app.session().run()); !maker.finished() && budget.take_slice();)
    maker.advance(work_per_slice(app.session().problem()));
  app.ui.redraw();
  if (!maker.finished())
    return progress_bar(app.ui, column.row(24), "Replaying the run",
                        static_cast<float>(maker.progress()));
  host::download(tracing.file, "text/csv", maker.text());
  tracing = {};
}

void race_exports(App& app, Column& column, const Race& race, Tracing& tracing) {
  const std::string name = "A is " + run_name(race.spec(0)) + "; B is " + run_name(race.spec(1));
  std::string caption = race.standing();
  for (int side = 0; side < 2; ++side) {
    if (const std::string changes = changes_in_words(race.spec(side), 0); !changes.empty())
      caption += (side == 0 ? " A: " : " B: ") + changes;
  }
  hint(app.ui, column, name + ".");
  column.gap(8);
  chart_exports(app, column, race.chart(), {name, caption}, "race");
  history_export(app.ui, column, race.run(0), {}, "A", tracing);
  history_export(app.ui, column, race.run(1), {}, "B", tracing);
}

void run_exports(App& app, Column& column, Tracing& tracing) {
  const Run& run = app.session().run();
  const History& history = app.session().history();
  const History& ghost = app.session().ghost();
  const Subject subject = {run_name(run.spec()),
                           changes_in_words(run.spec(), run.next_generation())};
  if (app.desk().shows_other_code())
    callout(app.ui, column, "This run is not of the code in the editor. Press Run my code first.",
            app.ui.theme.alert);
  hint(app.ui, column, subject.name + ".");
  column.gap(8);
  const auto offer = [&](auto chart, const char* file) {
    chart_exports(app, column, chart(run, history, ghost), subject, file);
  };
  offer(fitness_chart, "fitness");
  if (const std::span<const FlawKind> flaws = run.space().facts().flaws; !flaws.empty())
    offer(flaws_chart, std::string(flaws[leaves_gaps(run) ? 1 : 0].key).c_str());
  if (!is_lone_search(run.spec().table(), run.settings())) offer(diversity_chart, "diversity");
  history_export(app.ui, column, run, history, "", tracing);
  if (app.desk().has_puzzle() || run.births() == 0) return;
  Rect row = column.row(app.ui.control(), 6);
  if (button(app.ui, row.cut_right(72, 6), {.label = "Copy"})) {
    std::string genome;
    for (const double gene : run.genes(kBestEver))
      genome.append(genome.empty() ? "" : ", ").append(format_exact(gene));
    host::copy("[" + genome + "]");
  }
  label(app.ui, row, "The best genome so far", Type::strong, app.ui.theme.ink);
}

}  // namespace

Dialog run_export_dialog() {
  return [tracing = Tracing()](App& app) mutable {
    Inspection& inspection = app.desk().inspection;
    const bool of_race = inspection.shows_race();
    inspection.racing = false;
    if (app.session().wants_work()) app.send(command::Pause{});
    return dialog(app.ui, of_race ? "Export the race" : "Export the run", 440, [&](Column& column) {
      show_notice(app, column);
      if (of_race) {
        race_exports(app, column, *inspection.race, tracing);
      } else {
        run_exports(app, column, tracing);
      }
      hint(app.ui, column,
           "A history has a row for every generation: evaluations, the best, mean and worst " +
               std::string(app.session().run().space().facts().fitness.name) +
               ", its standard deviation and diversity" +
               (app.session().run().space().facts().flaws.empty()
                    ? "."
                    : ", and what is wrong with the fittest."));
      if (tracing.maker) go_on_tracing(app, column, tracing);
    });
  };
}

}  // namespace evodoku
