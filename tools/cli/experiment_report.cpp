#include "cli/experiment_report.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "lab/svg.hpp"

namespace evodoku::cli {
namespace {

std::size_t letters_in(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_code_point(text);
  return count;
}

/// Names may hold anything. No line starts with one, so only inline markup matters.
std::string escaped(std::string_view text) {
  std::string out;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool opens = i + 1 < text.size() && text[i + 1] != ' ';
    if (c == '>' || ((c == '<' || c == '&') && opens)) {
      out += c == '>' ? "&gt;" : c == '<' ? "&lt;" : "&amp;";
    } else {
      out.append(contains("\\`*_[]{}|~#$", {&c, 1}) ? "\\" : "").push_back(c);
    }
  }
  return out;
}

std::string paragraph(std::string_view text) { return text.empty() ? "" : escaped(text) + "\n\n"; }

std::string fenced(const std::string& code) {
  std::string fence = "```";
  while (contains(code, fence)) fence += '`';
  return fence + "python\n" + code + (code.ends_with('\n') ? "" : "\n") + fence + "\n";
}

std::string markdown(lab::Table table) {
  std::vector<std::size_t> widths(table[0].size(), 3);
  for (std::vector<std::string>& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = escaped(row[i]);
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
                              const lab::Findings& findings, Pairs pairs) {
  const lab::Plan& plan = experiment.plan();
  std::string text = "## " + paragraph(lab::title_of(plan)) +
                     paragraph(lab::size_in_words(plan) + ". The settings start from " +
                               lab::base_in_words(plan) + ".") +
                     paragraph(findings.scope);
  for (const std::string& caveat : findings.caveats) text += paragraph(caveat);
  text += paragraph(findings.verdict) + paragraph(findings.spending) +
          markdown(lab::table_of(findings.map)) + "\n" + markdown(findings.summary) + "\n" +
          escaped(findings.summary_notes) + "\n";
  if (!findings.paper_caveat.empty()) text.append(findings.paper_caveat).append("\n");
  text += "\n" + markdown(findings.spread) + "\n" + findings.spread_notes + "\n";
  if (!plan.has_puzzles()) text += "\n" + markdown(findings.by_generation);

  if (pairs.empty() && experiment.configuration_count() > 1) {
    pairs.push_back(findings.pair);
    const int best = findings.ranking[0];
    for (const int other : findings.ranking) {
      if (other != best && pairs[0] != lab::Pair(best, other) && pairs[0] != lab::Pair(other, best))
        pairs.emplace_back(best, other);
    }
  }
  if (!pairs.empty()) text += "\n";
  for (const lab::Pair& pair : pairs)
    text.append("- ")
        .append(escaped(lab::comparison_in_words(experiment, analysis, pair)))
        .append("\n");
  for (const auto& [users, script] : findings.code)
    text.append("\n").append(paragraph(users)).append(fenced(printable(script.source())));
  return text;
}

std::vector<std::filesystem::path> chart_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files = {folder / "heat-map.svg"};
  for (const std::string_view name : lab::kFigureNames)
    files.push_back(folder / (std::string(name) + ".svg"));
  return files;
}

std::vector<FileText> charts_as_files(const std::filesystem::path& folder,
                                      const lab::Findings& findings) {
  std::vector<FileText> files = {
      {chart_files(folder)[0], lab::to_svg(findings.map, findings.caption)}};
  for (const lab::Figure& figure : findings.figures)
    files.push_back(
        {folder / (std::string(figure.name) + ".svg"), lab::to_svg(figure.chart, figure.caption)});
  return files;
}

}  // namespace evodoku::cli
