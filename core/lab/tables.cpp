#include "lab/tables.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "lab/paper.hpp"

namespace evodoku::lab {
namespace {

constexpr const char* kNothing = "\u2013";

std::string with_slashes(const std::vector<int>& counts) {
  // Two would read as a fraction.
  const char* const between = counts.size() == 2 ? " + " : "/";
  std::string text;
  for (const int count : counts)
    text.append(text.empty() ? "" : between).append(std::to_string(count));
  return text.empty() ? kNothing : text;
}

std::string amount(std::optional<double> value, int places = 0) {
  return value ? format_fixed(*value, places) : kNothing;
}

std::vector<std::string> summary_row(const std::string& name, const Summary& summary) {
  if (summary.runs == 0) return {name, kNothing, kNothing, kNothing, kNothing, kNothing, kNothing};
  const auto [low, high] = wilson_interval(summary.solved, summary.runs);
  return {name,
          percent(summary.solved_share()) + " of " + with_commas(summary.runs),
          format_fixed(low * 100, 0) + kNothing + format_fixed(high * 100, 0) + "%",
          summary.work ? amount(summary.work->median) : kNothing,
          amount(summary.expected_work),
          amount(summary.score->mean, 1),
          with_slashes(summary.solved_by_puzzle)};
}

std::vector<std::string> spread_row(const std::string& name, const Summary& summary) {
  const auto& work = summary.work;
  const auto& score = summary.score;
  return {name,
          work ? amount(work->least) : kNothing,
          work ? amount(work->mean) : kNothing,
          work ? amount(work->most) : kNothing,
          work ? amount(work->deviation) : kNothing,
          score ? amount(score->least) : kNothing,
          score ? amount(score->most) : kNothing,
          score ? amount(score->deviation, 1) : kNothing};
}

bool any_cut_short(const Analysis& analysis) {
  return std::ranges::any_of(analysis.summaries(), &Summary::cut_short);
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
    // A control takes no factor, and stands in every column.
    const bool control = configuration.levels.size() == 1;
    if (map.cells.size() % last.values.size() == 0)
      map.rows.push_back(
          control ? name : name.substr(0, name.size() - configuration.levels.back().size() - 2));
    const Summary& summary = analysis.summaries()[index];
    map.cells.insert(map.cells.end(), control ? last.values.size() : 1,
                     heat_cell(index, analysis.puzzle().value_or(0), summary.solved, summary.runs,
                               summary.solved_in_paper));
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

}  // namespace

std::string percent(double share) {
  const bool between = share > 1e-9 && share < 1 - 1e-9;
  return format_fixed(between ? std::clamp(share * 100, 1.0, 99.0) : share * 100, 0) + "%";
}

std::string puzzles_in_words(const Experiment& experiment, const Analysis& analysis) {
  std::vector<std::string> names;
  for (int i = 0; i < experiment.puzzle_count(); ++i) {
    if (i == analysis.puzzle().value_or(i)) names.push_back(experiment.plan().puzzles[i].name);
  }
  return list_in_words(names);
}

bool has_paper_figures(const Analysis& analysis) {
  return std::ranges::any_of(analysis.summaries(),
                             [](const Summary& s) { return !s.solved_in_paper.empty(); });
}

Table summary_table(const Experiment& experiment, const Analysis& analysis) {
  const bool with_paper = has_paper_figures(analysis);
  const bool with_spent = any_cut_short(analysis);
  Table table = {{"Configuration", "Solved", "95% interval", "Median", "Expected",
                  "Mean " + experiment.measure(), "By puzzle"}};
  if (with_spent) table[0].emplace_back("Gave up at");
  if (with_paper) table[0].emplace_back("Paper, of 30");
  for (const int index : analysis.ranking()) {
    const Summary& summary = analysis.summaries()[index];
    table.push_back(summary_row(experiment.configurations()[index].name, summary));
    if (with_spent) table.back().push_back(amount(summary.unsolved_work));
    if (with_paper) table.back().push_back(with_slashes(summary.solved_in_paper));
  }
  return table;
}

std::string summary_notes(const Experiment& experiment, const Analysis& analysis) {
  const std::string unit(experiment.unit());
  const std::string measure = experiment.measure();
  return "Best first: by the share solved, then the expected " + unit + ", then the mean " +
         measure + ". Median: the " + unit + " of the runs that solved. Expected: the " + unit +
         " of all runs, failed ones too, for each success. Mean " + measure +
         ": of each run's best, where " + with_commas(experiment.max_score()) +
         " is solved. By puzzle: runs solved of " + with_commas(experiment.plan().runs) + " on " +
         puzzles_in_words(experiment, analysis) + "." +
         (any_cut_short(analysis)
              ? " Gave up at: the mean " + unit + " of the runs that did not solve."
              : "") +
         (unit == "work"
              ? " Work is evaluations, plus logic and local search at what they cost in time."
              : "");
}

Table spread_table(const Experiment& experiment, const Analysis& analysis) {
  const bool timed = std::ranges::any_of(analysis.summaries(),
                                         [](const Summary& s) { return s.seconds.has_value(); });
  const std::string measure = experiment.measure();
  Table table = {{"Configuration", "Minimum", "Mean", "Maximum", "SD", "Lowest " + measure,
                  "Highest " + measure, capitalised(measure) + " SD"}};
  if (timed) table[0].emplace_back("Time");
  for (const int index : analysis.ranking()) {
    const Summary& summary = analysis.summaries()[index];
    table.push_back(spread_row(experiment.configurations()[index].name, summary));
    if (timed)
      table.back().push_back(summary.seconds ? format_duration(*summary.seconds) : kNothing);
  }
  return table;
}

std::string spread_notes(const Experiment& experiment, const Table& table) {
  return "Minimum, mean, maximum and standard deviation (SD): the " +
         std::string(experiment.unit()) + " of the runs that solved. " +
         capitalised(experiment.measure()) + ": the best of each run, solved or not." +
         (table[0].back() == "Time"
              ? " Time: the mean for a run, which depends on the device that ran it."
              : "");
}

HeatMap heat_map(const Experiment& experiment, const Analysis& analysis) {
  const Plan& plan = experiment.plan();
  const bool two_way = plan.factors.size() + (plan.cases.empty() ? 0 : 1) >= 2;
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

}  // namespace evodoku::lab
