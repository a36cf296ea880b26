#include "lab/html_report.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lab/plan_link.hpp"
#include "lab/svg.hpp"
#include "settings/remarks.hpp"

namespace evodoku::lab {
namespace {

constexpr std::string_view kHead =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<style>body{font:16px/1.5 system-ui,sans-serif;max-width:56em;margin:2em auto;padding:0 1em}"
    "svg{display:block;max-width:100%;height:auto}figure{margin:1.5em 0;break-inside:avoid}"
    "div,pre{overflow-x:auto}table{border-collapse:collapse;font-size:14px;margin:1em 0}"
    "td,th{padding:3px 10px;border-bottom:1px solid "
    "lightgrey;text-align:right}td{white-space:nowrap}"
    "th:first-child{text-align:left}code{overflow-wrap:anywhere;font-size:12px}"
    "small,figcaption{color:dimgrey;font-size:14px}</style>\n";

std::string tagged(const std::string& tag, std::string_view text) {
  return text.empty() ? "" : "<" + tag + ">" + escape_xml(text) + "</" + tag + ">\n";
}

std::string html_table(const Table& table) {
  std::string html = "<div><table>\n";
  for (const std::vector<std::string>& row : table) {
    html += "<tr>";
    for (const std::string& cell : row)
      html += tagged(&row == table.data() || &cell == row.data() ? "th" : "td", cell);
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

std::string html_figure(const std::string& svg, std::string_view help) {
  return "<figure>" + svg + tagged("figcaption", help) + "</figure>\n";
}

/// Those that some configuration uses and the plan does not vary.
Table base_settings(const Experiment& experiment) {
  const Plan& plan = experiment.plan();
  Table table = {{"Setting", "Value"}};
  for (const Setting& setting : plan.table()) {
    const auto uses = [&](const Configuration& each) { return setting.applies(each.settings); };
    const auto factor = std::ranges::find(plan.factors, &setting, &Factor::setting);
    if (!is_plannable(setting) || std::ranges::none_of(experiment.configurations(), uses)) continue;
    table.push_back({std::string(setting.key),
                     factor != plan.factors.end()
                         ? "varied: " + values_text(*factor)
                         : value_text(setting, as_shown(plan.table(), plan.settings))});
  }
  return table;
}

std::string html_plan(const Experiment& experiment, const Findings& findings) {
  const Plan& plan = experiment.plan();
  std::string html =
      tagged("h2", "Plan") +
      tagged("p", size_in_words(plan) + ", with a budget of " + with_commas(plan.budget) + " " +
                      std::string(experiment.unit()) + ". The seeds count up from " +
                      std::to_string(plan.seed) + ". The settings start from " +
                      base_in_words(plan) + ".") +
      html_table(base_settings(experiment));
  const auto add_item = [&](const std::string& name, const std::string& detail) {
    html += "<p><b>" + tagged("bdi", name) + "</b>" + detail + "</p>\n";
  };
  if (!plan.cases.empty()) html += tagged("h3", "What each case changes");
  for (const Case& each : plan.cases) add_item(each.name, escape_xml(case_in_words(each, plan)));
  html += tagged("h3", plan.has_puzzles() ? "Puzzles" : "Problem");
  for (const Instance& each : plan.instances)
    add_item(each.name,
             tagged("code", plan.has_puzzles() ? value_of(each.problem->parameters(), "p")
                                               : instance_text(each)));
  for (const auto& [users, script] : findings.code)
    html += tagged("h3", "Code") + tagged("p", users) + tagged("pre", script.source());
  return html;
}

}  // namespace

std::string html_report(const Experiment& experiment, const Findings& findings,
                        const std::string& link) {
  const std::string title = title_of(experiment.plan());
  std::string html = std::string(kHead) + tagged("title", title) + "<main>\n" + tagged("h1", title);
  if (const Builtin* const builtin = builtin_behind(experiment.plan()))
    html += tagged("p", std::string(builtin->question) + " " + std::string(builtin->claim));
  html +=
      tagged("h2", "Verdict") + tagged("small", findings.caption) + tagged("h3", findings.scope);
  for (const std::string& caveat : findings.caveats) html += tagged("p", caveat);
  html += tagged("p", findings.verdict) + tagged("p", findings.spending) +
          tagged("p", findings.comparison) + tagged("h2", "Tables") + html_table(findings.summary) +
          tagged("small", findings.summary_notes) + tagged("small", findings.paper_caveat) +
          html_table(findings.spread) + tagged("small", findings.spread_notes) +
          html_table(findings.by_generation) + tagged("h2", "Charts") +
          html_figure(to_svg(findings.map, findings.caption), "");
  for (const Figure& figure : findings.figures)
    html += html_figure(to_svg(figure.chart, figure.caption), figure.help);

  html += html_plan(experiment, findings) + tagged("h2", "Link") +
          tagged("p",
                 "This runs the experiment again with the same results, in Evodoku's Lab or "
                 "after \u201Cevodoku experiment\u201D.");
  const std::string code = tagged("code", link);
  return html +
         (link.starts_with("http") ? "<a href=\"" + escape_xml(link) + "\">" + code + "</a>"
                                   : code) +
         "</main>\n</html>\n";
}

}  // namespace evodoku::lab
