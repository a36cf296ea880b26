#include "lab/tables.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "lab/paper.hpp"
#include "lab/statistics.hpp"

namespace evodoku::lab {
namespace {

constexpr const char* kNothing = "\u2013";

/// Only none is 0% and only all is 100%.
std::string percent(double share) {
  const bool between = share > 1e-9 && share < 1 - 1e-9;
  return format_fixed(between ? std::clamp(share * 100, 1.0, 99.0) : share * 100, 0) + "%";
}

std::string with_slashes(const std::vector<int>& counts) {
  std::string text;
  for (const int count : counts) text.append(text.empty() ? "" : "/").append(std::to_string(count));
  return text.empty() ? kNothing : text;
}

std::vector<std::string> summary_row(const std::string& name, const Summary& summary) {
  if (summary.runs == 0) return {name, kNothing, kNothing, kNothing, kNothing, kNothing, kNothing};
  const auto amount = [](std::optional<double> work) {
    return work ? format_fixed(*work, 0) : kNothing;
  };
  const auto [low, high] = wilson_interval(summary.solved, summary.runs);
  return {name,
          percent(summary.solved_share()) + " of " + with_commas(summary.runs),
          format_fixed(low * 100, 0) + kNothing + format_fixed(high * 100, 0) + "%",
          amount(summary.median_work),
          amount(summary.expected_work),
          format_fixed(summary.mean_score, 1),
          with_slashes(summary.solved_by_puzzle)};
}

HeatCell heat_cell(int configuration, int puzzle, int solved, int runs,
                   std::span<const int> in_paper) {
  HeatCell cell = {.configuration = configuration, .puzzle = puzzle, .text = kNothing};
  if (runs > 0) {
    cell.share = static_cast<double>(solved) / runs;
    cell.text = percent(*cell.share);
  }
  if (!in_paper.empty()) {
    const double total = std::accumulate(in_paper.begin(), in_paper.end(), 0);
    cell.note = "paper " + percent(total / static_cast<double>(kPaperRuns * in_paper.size()));
  }
  return cell;
}

HeatMap by_last_factor(const Experiment& experiment, const Analysis& analysis) {
  const Plan& plan = experiment.plan();
  const Factor& last = plan.factors.back();
  std::vector<std::string> keys;
  if (!plan.cases.empty()) keys.emplace_back("case");
  for (const Factor& factor : plan.factors) keys.emplace_back(factor.setting->key);
  HeatMap map = {.title = "Solved, by " + list_in_words(keys)};
  for (const std::uint64_t value : last.values)
    map.columns.push_back(value_text(*last.setting, value));

  for (int index = 0; index < experiment.configuration_count(); ++index) {
    const Configuration& configuration = experiment.configurations()[index];
    const std::string& name = configuration.name;
    if (index % last.values.size() == 0)
      map.rows.push_back(name.substr(0, name.size() - configuration.levels.back().size() - 2));
    const Summary& summary = analysis.summaries()[index];
    map.cells.push_back(heat_cell(index, analysis.puzzle().value_or(0), summary.solved,
                                  summary.runs, summary.solved_in_paper));
  }
  return map;
}

HeatMap by_puzzle(const Experiment& experiment, const Analysis& analysis) {
  HeatMap map = {.title = "Solved, by configuration and puzzle"};
  for (int index = 0; index < experiment.configuration_count(); ++index) {
    map.rows.push_back(experiment.configurations()[index].name);
    const Summary& summary = analysis.summaries()[index];
    for (std::size_t i = 0; i < summary.solved_by_puzzle.size(); ++i) {
      const int puzzle = analysis.puzzle().value_or(i);
      if (index == 0) map.columns.push_back(experiment.plan().puzzles[puzzle].name);
      const std::span<const int> in_paper = summary.solved_in_paper;
      map.cells.push_back(heat_cell(index, puzzle, summary.solved_by_puzzle[i],
                                    summary.runs_by_puzzle[i],
                                    in_paper.empty() ? in_paper : in_paper.subspan(i, 1)));
    }
  }
  return map;
}

std::string p_in_words(double p) {
  return p < 0.001 ? "p < 0.001" : "p = " + format_fixed(p, p < 0.1 ? 3 : 2);
}

}  // namespace

bool has_paper_figures(const Analysis& analysis) {
  return std::ranges::any_of(analysis.summaries(),
                             [](const Summary& s) { return !s.solved_in_paper.empty(); });
}

Table summary_table(const Experiment& experiment, const Analysis& analysis) {
  const bool with_paper = has_paper_figures(analysis);
  Table table = {{"Configuration", "Solved", "95% interval", "Median", "Expected", "Mean fitness",
                  "By puzzle"}};
  if (with_paper) table[0].emplace_back("Paper, of 30");
  for (int index = 0; index < experiment.configuration_count(); ++index) {
    const Summary& summary = analysis.summaries()[index];
    table.push_back(summary_row(experiment.configurations()[index].name, summary));
    if (with_paper) table.back().push_back(with_slashes(summary.solved_in_paper));
  }
  return table;
}

std::string summary_notes(const Experiment& experiment, const Analysis& analysis) {
  const std::string unit(experiment.unit());
  std::string puzzles;
  for (int i = 0; i < experiment.puzzle_count(); ++i) {
    if (i == analysis.puzzle().value_or(i))
      puzzles.append(puzzles.empty() ? "" : " / ").append(experiment.plan().puzzles[i].name);
  }
  return "Median: the " + unit + " of the runs that solved. Expected: the " + unit +
         " of all runs, failed ones too, for each success. Fitness " +
         with_commas(experiment.max_score()) + " is solved. By puzzle: runs solved of " +
         with_commas(experiment.plan().runs) + " on " + puzzles + "." +
         (unit == "work"
              ? " Work is evaluations, plus propagation and local search at what they cost in time."
              : "");
}

HeatMap heat_map(const Experiment& experiment, const Analysis& analysis) {
  const bool two_way = experiment.configurations()[0].levels.size() >= 2;
  return two_way ? by_last_factor(experiment, analysis) : by_puzzle(experiment, analysis);
}

Table table_of(const HeatMap& map) {
  Table table = {{map.title}};
  table[0].insert(table[0].end(), map.columns.begin(), map.columns.end());
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    if (i % map.columns.size() == 0) table.push_back({map.rows[i / map.columns.size()]});
    const HeatCell& cell = map.cells[i];
    table.back().push_back(cell.note.empty() ? cell.text : cell.text + " (" + cell.note + ")");
  }
  return table;
}

std::string comparison_in_words(const Experiment& experiment, const Analysis& analysis, int a,
                                int b) {
  if (a == b) return "Choose two different configurations.";
  if (analysis.summaries()[a].runs == 0 || analysis.summaries()[b].runs == 0)
    return "There is nothing to compare until both have finished a run.";
  if (analysis.compare(a, b).win_share < 0.5) std::swap(a, b);
  const auto [win_share, p_value] = analysis.compare(a, b);
  const auto name = [&](int index) {
    return "\u201C" + experiment.configurations()[index].name + "\u201D";
  };

  const std::string evidence =
      " wins " + percent(win_share) + " of match-ups on the same puzzle (" + p_in_words(p_value) +
      (analysis.pair_count() > 1 ? ", corrected for " + count_of(analysis.pair_count(), "pair")
                                 : "") +
      ").";
  const std::string verdict =
      p_value < 0.05
          ? name(a) + " does better than " + name(b) + " by more than chance: it" + evidence
          : "The difference between " + name(a) + " and " + name(b) +
                " could be chance: the first" + evidence;
  return analysis.finished_count() < experiment.trial_count()
             ? verdict + " This is provisional until all runs have finished."
             : verdict;
}

}  // namespace evodoku::lab
