#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "lab/lab_state.hpp"
#include "lab/plan_link.hpp"
#include "lab/result_tables.hpp"
#include "panels/prompt_dialog.hpp"
#include "ui/buttons.hpp"
#include "ui/chart_view.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

Dialog more_seeds_dialog(const lab::Plan& plan, const lab::Focus& focus) {
  return prompt_dialog("More seeds",
                       "How many in all? The runs of the first " + with_commas(plan.runs) +
                           " are kept. More can show a smaller difference.",
                       std::to_string(plan.runs < lab::kFullRuns ? lab::kFullRuns : 2 * plan.runs),
                       [plan, focus](App& app, std::string_view text) {
                         lab::Plan grown = plan;
                         Failure failure = lab::set_number(grown, "runs", text);
                         if (!failure && grown.runs <= plan.runs)
                           failure = Error{"It has " + count_of(plan.runs, "seed") +
                                           " already. Type a larger number."};
                         if (!failure) failure = lab::check_plan(grown);
                         if (!failure) run_plan(app, std::move(grown), focus);
                         return failure;
                       });
}

void actions(App& app, Column& column, Study& study) {
  const lab::Experiment& experiment = study.experiment();
  const bool paused = !study.running() && !study.done();
  // One button for all three, so that the focus stays on it.
  std::vector<Button> buttons = {
      {.label = study.running() ? "Pause"
                : paused        ? "Resume"
                                : "More seeds",
       .icon = study.running() ? Icon::pause
               : paused        ? Icon::play
                               : Icon::none,
       .look = paused ? Look::primary : Look::plain,
       .id = "main action"},
      {.label = "Edit plan", .disabled = app.classroom.locks("settings")}};
  if (!app.classroom.hides("share"))
    buttons.push_back(
        {.label = "Export",
         .disabled = experiment.finished_count() == 0 || app.classroom.locks("share")});
  buttons.push_back({.label = "Rename"});
  const std::optional<int> pressed = button_row(app.ui, column, buttons);
  if (pressed == std::ssize(buttons) - 1) {
    app.open(renaming_dialog(study.plan_link(), lab::title_of(experiment.plan())));
  } else if (pressed == 2) {
    app.open(lab_export_dialog());
  } else if (pressed == 1) {
    edit_plan(app, experiment.plan());
  } else if (pressed == 0 && study.running()) {
    workers::pause();
  } else if (pressed == 0 && paused) {
    study.resume();
  } else if (pressed == 0) {
    app.open(more_seeds_dialog(experiment.plan(), study.focus()));
  }
}

void status_card(App& app, Column& column, Study& study) {
  Ui& ui = app.ui;
  paragraph(ui, column, study.status(), Type::strong, ui.theme.ink);
  progress_bar(ui, column.row(20, 2), "Progress", study.progress());
  callout(ui, column, study.failure(), ui.theme.alert);
  actions(app, column, study);
  column.gap(-8);
}

/// Returns it if the user has changed it.
std::optional<lab::Focus> focus_controls(Ui& ui, Column& column, const Study& study) {
  const lab::Experiment& experiment = study.experiment();
  lab::Focus focus = study.focus();
  std::vector<Option> options;
  if (experiment.configuration_count() > 1) {
    for (const lab::Configuration& each : experiment.configurations())
      options.push_back({each.name});
    const bool long_names =
        std::ranges::any_of(options, [](const Option& each) { return each.label.size() > 16; });
    const auto [a, b] = study.findings().pair;
    const std::optional<int> first =
        select(ui, labelled_row(ui, column, "Compare", long_names), "Compare", options, a);
    const std::optional<int> second =
        select(ui, labelled_row(ui, column, "With", long_names), "With", options, b);
    if (first || second) focus.pair = {first.value_or(a), second.value_or(b)};
  }
  if (experiment.instance_count() > 1) {
    options = {{"All puzzles"}};
    for (const lab::Instance& each : experiment.plan().instances) options.push_back({each.name});
    if (const auto picked =
            select(ui, labelled_row(ui, column, "Results for", false), "Results for",
                   std::move(options), focus.instance.value_or(-1) + 1))
      focus.instance = *picked == 0 ? std::nullopt : std::optional(*picked - 1);
  }
  return focus == study.focus() ? std::nullopt : std::optional(focus);
}

void verdict_card(Ui& ui, Column& column, Study& study) {
  const lab::Findings& findings = study.findings();
  for (const std::string& caveat : findings.caveats) callout(ui, column, caveat, ui.theme.alert);
  paragraph(ui, column, findings.verdict, Type::heading, ui.theme.ink);
  column.gap(4);
  paragraph(ui, column, findings.spending);
  column.gap(10);
  callout(ui, column, findings.comparison, ui.theme.accent);
  if (const std::optional<lab::Focus> focus = focus_controls(ui, column, study)) {
    ui.defer([&study, focus] { study.set_focus(*focus); });
    ui.redraw();
  }
  column.gap(4);
  hint(ui, column,
       lab::size_in_words(study.experiment().plan()) + "." +
           (findings.comparison.empty() ? ""
            : !study.experiment().objective().target
                ? " In a match-up, the run that ends better wins. The test is Mann\u2013Whitney's, "
                  "with Holm's correction."
                : " In a match-up, a run beats another by solving sooner or, if neither solves, by "
                  "ending closer. The tests are Mann\u2013Whitney's and Fisher's" +
                      std::string(study.experiment().plan().has_puzzles() ? " within each puzzle"
                                                                          : "") +
                      ", with Holm's correction."));
}

void heat_card(App& app, Column& column, const lab::Findings& findings) {
  heading(app.ui, column.row(22, 4), findings.map.title);
  heat_map_view(app, column, findings.map);
  column.gap(8);
  hint(app.ui, column, "Choose a cell to replay its runs. " + std::string(findings.paper_caveat));
}

void figure_card(Ui& ui, Column& column, const lab::Figure& figure) {
  card(ui, column, figure.chart.title, [&](Column& inside) {
    chart_heading(ui, inside, figure.chart);
    chart_view(ui, inside.row(ui.narrow() ? 220 : 260, 6), figure.chart);
    hint(ui, inside, figure.help);
  });
}

void table_card(App& app, Column& column, Study& study) {
  Ui& ui = app.ui;
  bool& spread = lab_state(app).shows_spread;
  heading(ui, column.row(22), "Every configuration, best first");
  hint(ui, column, "Tick up to six to chart them. The two that are compared are always drawn.");
  column.gap(8);
  spread = segments(ui, column.row(ui.control() + 4, 8).cut_left(std::min(column.w, 340.0F)),
                    "Figures", {"Summary", "Spread and time"}, spread ? 1 : 0)
               .value_or(spread ? 1 : 0) == 1;
  summary_view(app, column, study, spread);
  column.gap(8);
  hint(ui, column, spread ? study.findings().spread_notes : study.findings().summary_notes);
}

}  // namespace

void lab_results(App& app, Column& column) {
  Ui& ui = app.ui;
  Study& study = *lab_state(app).study;
  const lab::Findings& findings = study.findings();
  screen_title(app, column, lab::title_of(study.experiment().plan()));
  if (const lab::Builtin* const builtin = study.builtin())
    paragraph(
        ui, column,
        std::string(builtin->question) + (ui.narrow() ? "" : " " + std::string(builtin->claim)),
        Type::body, ui.theme.muted);
  column.gap(12);

  side_by_side(
      column,
      [&](Column& left) {
        card(ui, left, "status", [&](Column& inside) { status_card(app, inside, study); });
        card(ui, left, "verdict", [&](Column& inside) { verdict_card(ui, inside, study); });
        card(ui, left, "heat", [&](Column& inside) { heat_card(app, inside, findings); });
      },
      [&](Column& right) {
        code_cards(app, right, findings.code);
        figure_card(ui, right, findings.figures[0]);
        figure_card(ui, right, findings.figures[1]);
      });
  card(ui, column, "table", [&](Column& inside) { table_card(app, inside, study); });
  for (std::size_t i = 2; i < findings.figures.size(); i += 2) {
    side_by_side(
        column, [&](Column& left) { figure_card(ui, left, findings.figures[i]); },
        [&](Column& right) {
          if (i + 1 < findings.figures.size()) figure_card(ui, right, findings.figures[i + 1]);
        });
  }
}

}  // namespace evodoku
