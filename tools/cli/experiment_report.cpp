#include "cli/experiment_report.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/files.hpp"
#include "lab/lab_charts.hpp"
#include "lab/paper.hpp"
#include "lab/svg.hpp"
#include "lab/tables.hpp"

namespace evodoku::cli {
namespace {

std::size_t letters_in(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_code_point(text);
  return count;
}

std::string markdown(lab::Table table) {
  std::vector<std::size_t> widths(table[0].size(), 3);
  for (std::vector<std::string>& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      for (std::size_t at = 0; (at = row[i].find('|', at)) != std::string::npos; at += 2)
        row[i].insert(at, "\\");
      widths[i] = std::max(widths[i], letters_in(row[i]));
    }
  }
  std::vector<std::string> rule;
  rule.reserve(widths.size());
  for (const std::size_t width : widths)
    rule.push_back(std::string(width - 1, '-') + (rule.empty() ? "-" : ":"));
  table.insert(table.begin() + 1, rule);

  std::string text;
  for (const std::vector<std::string>& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - letters_in(row[i]), ' ');
      text.append("| ").append(i == 0 ? row[i] + padding : padding + row[i]).append(" ");
    }
    text += "|\n";
  }
  return text;
}

}  // namespace

Result<Pairs> find_pairs(const lab::Experiment& experiment, const std::vector<std::string>& names) {
  const std::vector<lab::Configuration>& all = experiment.configurations();
  if (names.size() % 2 != 0) return Error{"compare takes two names each time."};
  Pairs pairs;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto found = std::ranges::find(all, names[i], &lab::Configuration::name);
    if (found == all.end()) {
      return Error{"There is no configuration called " + quote(names[i]) + ". The first is " +
                   quote(all[0].name) + "; --dry-run lists them all."};
    }
    if (i % 2 == 0) pairs.emplace_back();
    (i % 2 == 0 ? pairs.back().first : pairs.back().second) = static_cast<int>(found - all.begin());
  }
  return pairs;
}

std::string experiment_report(const lab::Experiment& experiment, const lab::Analysis& analysis,
                              Pairs pairs) {
  const lab::Plan& plan = experiment.plan();
  std::string text = "## " + (plan.title.empty() ? "Experiment" : plan.title) + "\n\n" +
                     lab::size_in_words(plan) + ", each with a budget of " +
                     with_commas(plan.budget) + " " + std::string(experiment.unit()) + ".\n\n" +
                     markdown(lab::table_of(lab::heat_map(experiment, analysis))) + "\n" +
                     markdown(lab::summary_table(experiment, analysis)) + "\n" +
                     lab::summary_notes(experiment, analysis) + "\n";
  if (lab::has_paper_figures(analysis)) text.append(lab::kPaperCaveat).append("\n");

  if (pairs.empty()) {
    const std::vector<int> ranking = analysis.ranking();
    for (std::size_t i = 1; i < ranking.size(); ++i) pairs.emplace_back(ranking[0], ranking[i]);
  }
  if (!pairs.empty()) text += "\n";
  for (const auto& [a, b] : pairs)
    text.append("- ").append(lab::comparison_in_words(experiment, analysis, a, b)).append("\n");
  return text;
}

Failure write_charts(const std::filesystem::path& folder, const lab::Experiment& experiment,
                     const lab::Analysis& analysis) {
  const std::vector<int> lines = lab::lines_to_chart(analysis);
  const std::array<std::string, kChartFiles.size()> pictures = {
      lab::to_svg(lab::median_fitness_chart(experiment, analysis, lines)),
      lab::to_svg(lab::solved_chart(experiment, analysis, lines)),
      lab::to_svg(lab::heat_map(experiment, analysis))};
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    if (Failure failure = write_file(folder / kChartFiles[i], pictures[i])) return failure;
  }
  return std::nullopt;
}

}  // namespace evodoku::cli
