#include "lab/lab_charts.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace evodoku::lab {
namespace {

using AddPoint = void (*)(Series& series, double x, const CurvePoint& point);

/// Every line goes on to the right edge, so that all have their points at the same places.
Chart chart_over_work(const Experiment& experiment, const Analysis& analysis,
                      std::span<const int> configurations, AddPoint add_point) {
  std::span<const CurvePoint> longest;
  for (const int index : configurations) {
    const std::vector<CurvePoint>& curve = analysis.summaries()[index].curve;
    if (curve.size() > longest.size()) longest = curve;
  }
  Chart chart;
  chart.x = {.title = experiment.unit() == "work" ? "Work" : "Evaluations",
             .min = 1,
             .max = longest.empty() ? 10 : std::max(10.0, static_cast<double>(longest.back().work)),
             .log = true};
  for (const int index : configurations) {
    Series series = line_style(configurations, index);
    series.name = experiment.configurations()[index].name;
    const std::vector<CurvePoint>& curve = analysis.summaries()[index].curve;
    for (std::size_t i = 0; !curve.empty() && i < longest.size(); ++i)
      add_point(series, static_cast<double>(longest[i].work), curve[std::min(i, curve.size() - 1)]);
    chart.series.push_back(std::move(series));
  }
  return chart;
}

/// Starts the x axis at the last power of ten below `x`, and leaves at least a decade.
void start_before(Chart& chart, double x) {
  double first = 1;
  while (first * 10 < x && first * 100 <= chart.x.max) first *= 10;
  chart.x.min = first;
  for (Series& series : chart.series) {
    const auto early =
        std::ranges::count_if(series.points, [first](const ChartPoint& p) { return p.x < first; });
    series.points.erase(series.points.begin(), series.points.begin() + early);
    if (series.low.empty()) continue;
    series.low.erase(series.low.begin(), series.low.begin() + early);
    series.high.erase(series.high.begin(), series.high.begin() + early);
  }
}

/// Generation 0 is only random sampling, and can fill most of a log axis.
void start_at_first_child(Chart& chart, const Experiment& experiment,
                          std::span<const int> configurations) {
  double first_child = chart.x.max;
  for (const int index : configurations)
    first_child =
        std::min(first_child, experiment.configurations()[index].settings.population + 1.0);
  start_before(chart, first_child);
}

template <double CurvePoint::* Field>
Chart population_chart(const Experiment& experiment, const Analysis& analysis,
                       std::span<const int> configurations) {
  Chart chart = chart_over_work(experiment, analysis, configurations,
                                [](Series& series, double x, const CurvePoint& point) {
                                  if (point.populated) series.points.push_back({x, point.*Field});
                                });
  start_at_first_child(chart, experiment, configurations);
  return chart;
}

/// The bands are cut off where they pass the goal or, on a logarithmic axis, every line.
void add_fitness_axis(Chart& chart, const std::string& measure, const Objective& objective) {
  std::vector<double> values;
  if (objective.target)
    values = {*objective.target, *objective.target - objective.oriented(objective.whole ? 4 : 0)};
  for (const Series& series : chart.series) {
    for (const ChartPoint& point : series.points) values.push_back(point.y);
  }
  const bool log = axis_over("", values, objective.whole).log;
  for (const Series& series : chart.series) {
    if (log) break;
    values.insert(values.end(), series.low.begin(), series.low.end());
    values.insert(values.end(), series.high.begin(), series.high.end());
  }
  if (objective.target_is_best)
    std::erase_if(values,
                  [&](double value) { return objective.prefers(value, *objective.target); });
  chart.y = axis_over(capitalised(measure), std::move(values), objective.whole);
  for (Series& series : chart.series) {
    for (std::vector<double>* const edge : {&series.low, &series.high}) {
      for (double& y : *edge) y = std::clamp(y, chart.y.min, chart.y.max);
    }
  }
  chart.goal = objective.target;
  if (chart.goal) chart.goal_name = format_number(*chart.goal) + " is solved";
}

void describe(Chart& chart) {
  for (const Series& series : chart.series) {
    if (series.points.empty()) continue;
    chart.summary.append(chart.summary.empty() ? "At the end: " : "; ").append(series.name);
    chart.summary.append(", ").append(chart.y.text_of(series.points.back().y));
  }
  chart.summary += chart.summary.empty() ? "Nothing has been plotted yet." : ".";
}

}  // namespace

std::vector<int> lines_to_chart(const Analysis& analysis, std::span<const int> needed,
                                const std::optional<std::vector<int>>& chosen) {
  const std::vector<int>& ranking = analysis.ranking();
  std::vector<int> wanted(needed.begin(), needed.end());
  if (chosen) {
    wanted.insert(wanted.end(), chosen->rbegin(), chosen->rend());
  } else {
    // The two ends first, in case there is no room for all.
    for (const int fifths : {0, 5, 1, 3, 2, 4})
      wanted.push_back(ranking[fifths * (ranking.size() - 1) / 5]);
  }
  std::vector<int> lines;
  for (const int index : wanted) {
    if (lines.size() == kMostLines || std::ranges::count(lines, index) > 0) continue;
    const auto rank = [&](int each) { return analysis.rank_of(each); };
    lines.insert(std::ranges::upper_bound(lines, rank(index), {}, rank), index);
  }
  return lines;
}

Series line_style(std::span<const int> lines, int configuration) {
  const auto place = static_cast<int>(
      std::ranges::count_if(lines, [&](int each) { return each < configuration; }));
  constexpr std::array kStrokes = {Stroke::bold,   Stroke::dashed, Stroke::dotted,
                                   Stroke::dashed, Stroke::plain,  Stroke::bold};
  return {.colour = place, .stroke = kStrokes[place % kStrokes.size()]};
}

Chart median_fitness_chart(const Experiment& experiment, const Analysis& analysis,
                           std::span<const int> configurations) {
  Chart chart = chart_over_work(experiment, analysis, configurations,
                                [](Series& series, double x, const CurvePoint& point) {
                                  if (!point.scored) return;
                                  series.points.push_back({x, point.median});
                                  series.low.push_back(point.low);
                                  series.high.push_back(point.high);
                                });
  start_at_first_child(chart, experiment, configurations);
  chart.title = "Median " + experiment.measure();
  add_fitness_axis(chart, experiment.measure(), experiment.objective());
  describe(chart);
  return chart;
}

Chart generations_chart(const Experiment& experiment, const Analysis& analysis,
                        std::span<const int> configurations) {
  Chart chart = {.title = "Mean best " + experiment.measure() + " by generation",
                 .x = {.title = "Generation", .max = 10}};
  for (const int index : configurations) {
    Series series = line_style(configurations, index);
    series.name = experiment.configurations()[index].name;
    for (const auto& [generation, best] : analysis.summaries()[index].by_generation) {
      series.points.push_back({static_cast<double>(generation), best.mean});
      series.low.push_back(best.mean - best.deviation.value_or(0));
      series.high.push_back(best.mean + best.deviation.value_or(0));
      chart.x.max = std::max(chart.x.max, series.points.back().x);
    }
    chart.series.push_back(std::move(series));
  }
  // Beside a climber's generations, a population's would be a sliver.
  if (chart.x.max > 5000)
    chart.x = {.title = "Generation", .min = 1, .max = chart.x.max, .log = true};
  add_fitness_axis(chart, experiment.measure(), experiment.objective());
  describe(chart);
  return chart;
}

Chart mean_fitness_chart(const Experiment& experiment, const Analysis& analysis,
                         std::span<const int> configurations) {
  Chart chart = population_chart<&CurvePoint::mean_score>(experiment, analysis, configurations);
  // Such a population holds its genomes as they were born, and not as they earned their fitness.
  const auto forgets = [&](const Configuration& each) {
    return experiment.plan().table().forgets_learning(each.settings);
  };
  const std::string measure = std::ranges::any_of(experiment.configurations(), forgets)
                                  ? std::string(experiment.objective().name)
                                  : experiment.measure();
  chart.title = "Mean " + measure + " of the population";
  add_fitness_axis(chart, measure, experiment.objective());
  describe(chart);
  return chart;
}

Chart diversity_chart(const Experiment& experiment, const Analysis& analysis,
                      std::span<const int> configurations) {
  Chart chart = population_chart<&CurvePoint::diversity>(experiment, analysis, configurations);
  chart.title = "Diversity";
  chart.y = {.title = "Diversity", .format = AxisFormat::percent};
  describe(chart);
  return chart;
}

Chart solved_chart(const Experiment& experiment, const Analysis& analysis,
                   std::span<const int> configurations) {
  Chart chart = chart_over_work(experiment, analysis, configurations,
                                [](Series& series, double x, const CurvePoint& point) {
                                  series.points.push_back({x, point.solved_share});
                                });
  chart.title = "Share solved";
  chart.y = {.title = "Solved", .format = AxisFormat::percent};
  // The decades before the first success would be a flat line.
  double first_success = chart.x.max;
  for (const Series& series : chart.series) {
    const auto found =
        std::ranges::find_if(series.points, [](const ChartPoint& p) { return p.y > 0; });
    if (found != series.points.end()) first_success = std::min(first_success, found->x);
  }
  start_before(chart, first_success);
  describe(chart);
  return chart;
}

}  // namespace evodoku::lab
