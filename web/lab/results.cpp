#include <array>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "lab/csv.hpp"
#include "lab/lab_state.hpp"
#include "lab/paper.hpp"
#include "lab/result_tables.hpp"
#include "lab/svg.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/chart_view.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

struct Export {
  const char* label;
  const char* help;
  const char* file;
  std::string (*text)(const Study& study);
};

constexpr std::array<Export, 5> kExports = {{
    {"Runs as CSV", "A row for each run, with a link that replays it.", "runs.csv",
     [](const Study& s) { return lab::tidy_csv(s.experiment()); }},
    {"CSV for IOHanalyzer",
     "A row for each improvement. Upload it as a custom CSV file, to be maximised.",
     "iohanalyzer.csv", [](const Study& s) { return lab::ioh_csv(s.experiment()); }},
    {"Median fitness as SVG", "With the lines now charted.", "fitness.svg",
     [](const Study& s) { return lab::to_svg(s.findings().fitness); }},
    {"Share solved as SVG", "With the lines now charted.", "solved.svg",
     [](const Study& s) { return lab::to_svg(s.findings().solved); }},
    {"Heat map as SVG", "The share solved in each cell.", "heat-map.svg",
     [](const Study& s) { return lab::to_svg(s.findings().map); }},
}};

bool export_dialog(App& app) {
  return dialog(app.ui, "Export", 460, [&](Column& column) {
    for (const auto& [label, help, file, text] : kExports) {
      if (!list_row(app.ui, column, {.role = "button", .label = label, .help = help})) continue;
      const std::string name = std::string("evodoku-") + file;
      host::download(name, name.ends_with(".csv") ? "text/csv" : "image/svg+xml",
                     text(*lab_state(app).study));
    }
  });
}

void actions(App& app, Column& column, Study& study) {
  const lab::Experiment& experiment = study.experiment();
  const bool can_grow = study.builtin() != nullptr && experiment.run_count() < lab::kFullRuns;
  const bool unfinished = study.running() || !experiment.complete();
  std::vector<Button> buttons = {{.label = "Edit plan", .icon = Icon::pencil},
                                 {.label = "Export", .disabled = experiment.finished_count() == 0}};
  // One button, so that the focus stays on it.
  if (unfinished || can_grow) {
    buttons.insert(buttons.begin(), {.label = study.running() ? "Cancel"
                                              : unfinished    ? "Resume"
                                                              : "Run the full form",
                                     .icon = study.running() ? Icon::pause : Icon::play,
                                     .look = study.running() ? Look::plain : Look::primary,
                                     .id = "main action"});
  }
  const std::optional<int> pressed = button_row(app.ui, column, buttons);
  if (!pressed) return;
  const int from_end = static_cast<int>(buttons.size()) - *pressed;
  if (from_end == 1) {
    app.open(export_dialog);
  } else if (from_end == 2) {
    edit_plan(app, experiment.plan());
  } else if (study.running()) {
    study.cancel();
  } else if (unfinished) {
    study.resume();
  } else {
    run_plan(app, lab::plan_of(*study.builtin(), false));
  }
}

void status_card(App& app, Column& column, Study& study) {
  Ui& ui = app.ui;
  const lab::Experiment& experiment = study.experiment();
  paragraph(ui, column, study.status(), Type::strong, ui.theme.ink);
  progress_bar(ui, column.row(20), "Progress", study.progress());
  hint(ui, column,
       lab::size_in_words(experiment.plan()) + ", each with a budget of " +
           with_commas(experiment.plan().budget) + " " + std::string(experiment.unit()) + ".");
  column.gap(10);
  callout(ui, column, study.failure(), ui.theme.alert);
  callout(ui, column, experiment.failures_in_words(), ui.theme.alert);
  actions(app, column, study);
  if (experiment.puzzle_count() > 1) {
    std::vector<Option> options = {{"All puzzles"}};
    for (const lab::NamedPuzzle& each : experiment.plan().puzzles) options.push_back({each.name});
    if (const auto picked =
            select(ui, labelled_row(ui, column, "Results for", false), "Results for",
                   std::move(options), study.puzzle.value_or(-1) + 1)) {
      study.puzzle = *picked == 0 ? std::nullopt : std::optional(*picked - 1);
      ui.redraw();
    }
    column.gap(6);
  }
  column.gap(-8);
}

void comparison_card(Ui& ui, Column& column, Study& study) {
  const lab::Experiment& experiment = study.experiment();
  heading(ui, column.row(22, 6), "Is it more than chance?");
  std::vector<Option> options;
  for (const lab::Configuration& each : experiment.configurations()) options.push_back({each.name});
  const auto [a, b] = study.compared();
  const bool beside = column.w >= 420;
  const Rect row = column.row(ui.control(), 8);
  const std::optional<int> first =
      select(ui, beside ? row.part(0, 2, 8) : row, "First configuration", options, a);
  const std::optional<int> second =
      select(ui, beside ? row.part(1, 2, 8) : column.row(ui.control(), 8), "Second configuration",
             options, b);
  if (first || second) {
    study.compare({first.value_or(a), second.value_or(b)});
    ui.redraw();
  }
  callout(ui, column, lab::comparison_in_words(experiment, study.findings().analysis, a, b),
          ui.theme.accent);
  hint(ui, column,
       "A run beats another by solving sooner or, if neither solves, by ending fitter. This is a "
       "Mann\u2013Whitney test "
       "within each puzzle, with Holm's correction.");
}

void heat_card(App& app, Column& column, const Findings& findings) {
  heading(app.ui, column.row(22, 4), findings.map.title);
  heat_map_view(app, column, findings.map);
  column.gap(8);
  hint(app.ui, column,
       "Choose a cell to replay its runs. " +
           std::string(lab::has_paper_figures(findings.analysis) ? lab::kPaperCaveat : ""));
}

void chart_card(Ui& ui, Column& column, const Chart& chart, std::string_view help) {
  card(ui, column, chart.title, [&](Column& inside) {
    chart_heading(ui, inside, chart);
    chart_view(ui, inside.row(ui.narrow() ? 220 : 260, 6), chart);
    hint(ui, inside, help);
  });
}

}  // namespace

void lab_results(App& app, Column& column) {
  Ui& ui = app.ui;
  Study& study = *lab_state(app).study;
  const lab::Experiment& experiment = study.experiment();
  const Findings& findings = study.findings();
  screen_title(app, column,
               experiment.plan().title.empty() ? "Your experiment" : experiment.plan().title);
  if (const lab::Builtin* const builtin = study.builtin())
    paragraph(ui, column, std::string(builtin->question) + " " + std::string(builtin->claim),
              Type::body, ui.theme.muted);
  column.gap(12);

  side_by_side(
      column,
      [&](Column& left) {
        card(ui, left, "status", [&](Column& inside) { status_card(app, inside, study); });
        card(ui, left, "heat", [&](Column& inside) { heat_card(app, inside, findings); });
        if (experiment.configuration_count() > 1)
          card(ui, left, "compare", [&](Column& inside) { comparison_card(ui, inside, study); });
      },
      [&](Column& right) {
        chart_card(ui, right, findings.solved, "Higher is more reliable; further left is faster.");
        chart_card(ui, right, findings.fitness,
                   "The best fitness so far. Half of the runs lie within each band.");
      });
  card(ui, column, "table", [&](Column& inside) {
    heading(ui, inside.row(22), "Every configuration");
    hint(ui, inside, "Tick up to six to chart them.");
    inside.gap(6);
    summary_view(app, inside, study);
    inside.gap(8);
    hint(ui, inside, lab::summary_notes(experiment, findings.analysis));
  });
}

}  // namespace evodoku
