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

std::string amount(std::optional<double> value) {
  return value ? format_fixed(*value, 0) : kNothing;
}

std::string amount(std::optional<double> score, const Objective& objective, int places) {
  return score ? score_text(*score, objective, places) : kNothing;
}

/// With no target, nothing is solved.
std::vector<std::string> scores_row(const std::string& name, const Summary& summary,
                                    const Objective& objective) {
  if (!summary.score)
    return {name, summary.runs == 0 ? kNothing : with_commas(summary.runs), kNothing, kNothing,
            kNothing};
  return {name, with_commas(summary.runs), amount(summary.score->mean, objective, 1),
          amount(summary.score->median, objective, 1),
          amount(summary.score->deviation, objective, 1)};
}

std::vector<std::string> summary_row(const std::string& name, const Summary& summary,
                                     const Objective& objective) {
  if (summary.runs == 0) return {name, kNothing, kNothing, kNothing, kNothing, kNothing, kNothing};
  const auto [low, high] = wilson_interval(summary.solved, summary.runs);
  return {name,
          percent(summary.solved_share()) + " of " + with_commas(summary.runs),
          format_fixed(low * 100, 0) + kNothing + format_fixed(high * 100, 0) + "%",
          summary.work ? amount(summary.work->median) : kNothing,
          amount(summary.expected_work),
          summary.score ? amount(summary.score->mean, objective, 1) : kNothing,
          with_slashes(summary.solved_by_instance)};
}

std::vector<std::string> spread_row(const std::string& name, const Summary& summary,
                                    const Objective& objective) {
  const auto& work = summary.work;
  const auto& score = summary.score;
  return {name,
          work ? amount(work->least) : kNothing,
          work ? amount(work->mean) : kNothing,
          work ? amount(work->most) : kNothing,
          work ? amount(work->deviation) : kNothing,
          score ? amount(score->least, objective, 0) : kNothing,
          score ? amount(score->most, objective, 0) : kNothing,
          score ? amount(score->deviation, objective, 1) : kNothing};
}

bool any_cut_short(const Analysis& analysis) {
  return std::ranges::any_of(analysis.summaries(), &Summary::cut_short);
}

HeatCell heat_cell(int configuration, int instance, int solved, int runs,
                   std::span<const int> in_paper) {
  HeatCell cell = {.configuration = configuration, .instance = instance, .text = kNothing};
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
                     heat_cell(index, analysis.instance().value_or(0), summary.solved, summary.runs,
                               summary.solved_in_paper));
  }
  return map;
}

HeatMap by_instance(const Experiment& experiment, const Analysis& analysis) {
  HeatMap map = {.title = experiment.plan().has_puzzles() ? "Solved, by configuration and puzzle"
                                                          : "Solved, by configuration"};
  for (int index = 0; index < experiment.configuration_count(); ++index) {
    map.rows.push_back(experiment.configurations()[index].name);
    const Summary& summary = analysis.summaries()[index];
    for (std::size_t i = 0; i < summary.solved_by_instance.size(); ++i) {
      const int instance = analysis.instance().value_or(i);
      if (index == 0) map.columns.push_back(experiment.plan().instances[instance].name);
      const std::span<const int> in_paper = summary.solved_in_paper;
      map.cells.push_back(heat_cell(index, instance, summary.solved_by_instance[i],
                                    summary.runs_by_instance[i],
                                    in_paper.empty() ? in_paper : in_paper.subspan(i, 1)));
    }
  }
  return map;
}

/// In place of the shares solved. The best mean is the darkest.
void show_scores(HeatMap& map, const Experiment& experiment, const Analysis& analysis) {
  map.title = "Mean " + experiment.measure() + map.title.substr(map.title.find(','));
  const auto mean = [&](int index) {
    return analysis.summaries()[index].score.value_or(Spread()).mean;
  };
  const double best = mean(analysis.ranking()[0]);
  double range = 0;
  for (HeatCell& cell : map.cells) {
    if (!analysis.summaries()[cell.configuration].score) {
      cell.share.reset();
      cell.text = kNothing;
    }
    range = std::max(range, cell.share ? std::abs(mean(cell.configuration) - best) : 0);
  }
  for (HeatCell& cell : map.cells) {
    if (!cell.share) continue;
    cell.share = range > 0 ? 1 - std::abs(mean(cell.configuration) - best) / range : 1;
    cell.text = score_text(mean(cell.configuration), experiment.objective());
  }
}

}  // namespace

std::string score_text(double score, const Objective& objective, int places) {
  return objective.whole && score >= 0 ? format_fixed(score, places) : format_number(score);
}

std::string percent(double share) {
  const bool between = share > 1e-9 && share < 1 - 1e-9;
  return format_fixed(between ? std::clamp(share * 100, 1.0, 99.0) : share * 100, 0) + "%";
}

std::string instances_in_words(const Experiment& experiment, const Analysis& analysis) {
  std::vector<std::string> names;
  for (int i = 0; i < experiment.instance_count(); ++i) {
    if (i == analysis.instance().value_or(i)) names.push_back(experiment.plan().instances[i].name);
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
  const Objective& objective = experiment.objective();
  if (!objective.target)
    table = {{"Configuration", "Runs", "Mean " + experiment.measure(), "Median", "SD"}};
  const std::size_t columns =
      table[0].size() - (objective.target && !experiment.plan().has_puzzles() ? 1 : 0);
  table[0].resize(columns);
  if (with_spent) table[0].emplace_back("Gave up at");
  if (with_paper) table[0].emplace_back("Paper, of 30");
  for (const int index : analysis.ranking()) {
    const Summary& summary = analysis.summaries()[index];
    table.push_back((objective.target ? summary_row : scores_row)(
        experiment.configurations()[index].name, summary, objective));
    table.back().resize(columns);
    if (with_spent) table.back().push_back(amount(summary.unsolved_work));
    if (with_paper) table.back().push_back(with_slashes(summary.solved_in_paper));
  }
  return table;
}

std::string summary_notes(const Experiment& experiment, const Analysis& analysis) {
  const std::string unit(experiment.unit());
  const std::string measure = experiment.measure();
  const Objective& objective = experiment.objective();
  const std::string by_puzzle = " By puzzle: runs solved of " +
                                with_commas(experiment.plan().runs) + " on " +
                                instances_in_words(experiment, analysis) + ".";
  return (objective.target
              ? "Best first: by the share solved, then the expected " + unit + ", then the mean " +
                    measure + ". Median: the " + unit + " of the runs that solved. Expected: the " +
                    unit + " of all runs, failed ones too, for each success. Mean " + measure +
                    ": of each run's best, where " + format_number(*objective.target) +
                    " is solved."
              : "Best first. There is no target, so each run counts by its best " + measure +
                    ", of which " + (objective.minimised ? "less" : "more") +
                    " is better. SD is the standard deviation.") +
         (experiment.plan().has_puzzles() ? by_puzzle : "") +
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
    table.push_back(
        spread_row(experiment.configurations()[index].name, summary, experiment.objective()));
    if (timed)
      table.back().push_back(summary.seconds ? format_duration(*summary.seconds) : kNothing);
  }
  for (std::vector<std::string>& row : table) {
    if (!experiment.objective().target) row.erase(row.begin() + 1, row.begin() + 5);
  }
  return table;
}

Table generations_table(const Experiment& experiment, const Analysis& analysis) {
  std::uint64_t last = 0;
  for (const Summary& summary : analysis.summaries())
    last =
        std::max(last, summary.by_generation.empty() ? 0 : summary.by_generation.back().generation);
  Table table = {{"Mean best \u00B1 SD at generation"}};
  for (const int index : analysis.ranking())
    table.push_back({experiment.configurations()[index].name});
  // Powers of two are among the generations that are kept.
  const auto add_column = [&](std::uint64_t generation) {
    table[0].push_back(with_commas(generation));
    for (std::size_t row = 1; row < table.size(); ++row) {
      const std::vector<GenerationPoint>& points =
          analysis.summaries()[analysis.ranking()[row - 1]].by_generation;
      if (points.empty()) {
        table[row].emplace_back(kNothing);
        continue;
      }
      const Spread& best = std::ranges::lower_bound(points.begin(), points.end() - 1, generation,
                                                    {}, &GenerationPoint::generation)
                               ->best;
      table[row].push_back(score_text(best.mean, experiment.objective()) + " \u00B1 " +
                           amount(best.deviation, experiment.objective(), 1));
    }
  };
  const std::uint64_t factor = last > 4096 ? 16 : 4;
  for (std::uint64_t generation = 0; generation < last;
       generation = std::max(factor, generation * factor))
    add_column(generation);
  add_column(last);
  return table;
}

std::string spread_notes(const Experiment& experiment, const Table& table) {
  const bool has_target = experiment.objective().target.has_value();
  return (has_target ? "Minimum, mean, maximum and standard deviation (SD): the " +
                           std::string(experiment.unit()) + " of the runs that solved. "
                     : "") +
         capitalised(experiment.measure()) + ": the best of each run" +
         (has_target ? ", solved or not." : ".") +
         (table[0].back() == "Time"
              ? " Time: the mean for a run, which depends on the device that ran it."
              : "");
}

HeatMap heat_map(const Experiment& experiment, const Analysis& analysis) {
  const Plan& plan = experiment.plan();
  const bool two_way = plan.factors.size() + (plan.cases.empty() ? 0 : 1) >= 2;
  HeatMap map = two_way ? by_last_factor(experiment, analysis) : by_instance(experiment, analysis);
  if (!experiment.objective().target) show_scores(map, experiment, analysis);
  return map;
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
