#include <string>

#include "lab/csv.hpp"
#include "lab/html_report.hpp"
#include "lab/ioh.hpp"
#include "lab/lab_state.hpp"
#include "lab/svg.hpp"
#include "panels/notice.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// A finished experiment's file has its title from its name.
std::string runs_file_name(const lab::Plan& plan) {
  return (plan.title.empty() ? "evodoku-runs" : plan.title) + ".csv";
}

void export_rows(App& app, Column& column, const Study& study, bool& charts_shown) {
  const lab::Findings& findings = study.findings();
  const auto chosen = [&](const std::string& label, const std::string& help) {
    return list_row(app.ui, column, {.role = "button", .label = label, .help = help});
  };
  show_notice(app, column);
  if (chosen("Report",
             "One HTML file with the verdict, tables, charts, plan and link. " + findings.scope))
    host::download(
        "evodoku-report.html", "text/html",
        lab::html_report(study.experiment(), findings, host::page_address() + study.link()));
  if (chosen("Runs as CSV",
             "A row for each run, with a link that replays it. The Lab can open it again."))
    host::download(runs_file_name(study.experiment().plan()), "text/csv",
                   lab::tidy_csv(study.experiment()));
  if (chosen("CSV for IOHanalyzer",
             "Upload it as a custom CSV file, to be maximised. " + std::string(lab::kIohCaveat)))
    host::download("evodoku-iohanalyzer.csv", "text/csv", lab::ioh_csv(study.experiment()));

  if (!fold(app.ui, column, "Single charts", charts_shown)) return;
  for (const auto& [name, help, chart, caption] : findings.figures) {
    if (chosen(chart.title + " as SVG", "With the lines now charted."))
      host::download("evodoku-" + std::string(name) + ".svg", "image/svg+xml",
                     lab::to_svg(chart, caption));
  }
  if (chosen("Heat map as SVG", "The share solved in each cell."))
    host::download("evodoku-heat-map.svg", "image/svg+xml",
                   lab::to_svg(findings.map, findings.caption));
}

}  // namespace

Dialog lab_export_dialog() {
  return [charts_shown = false](App& app) mutable {
    return dialog(app.ui, "Export", 460, [&](Column& column) {
      export_rows(app, column, *lab_state(app).study, charts_shown);
    });
  };
}

}  // namespace evodoku
