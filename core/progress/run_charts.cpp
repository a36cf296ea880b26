#include "progress/run_charts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "genome/fitness.hpp"

namespace evodoku {
namespace {

Chart chart_over_generations(const Run& run, const History& history, const History& ghost) {
  constexpr double kShortest = 10;
  Chart chart = {.summary = "Nothing has been plotted yet.",
                 .x = {.title = "Generation", .max = kShortest}};
  for (const History* const each : {&history, &ghost}) {
    if (!each->samples().empty())
      chart.x.max = std::max(chart.x.max, static_cast<double>(each->samples().back().generation));
  }
  for (const Sample& sample : history.samples()) {
    const auto x = static_cast<double>(sample.restarted_at);
    if (x > (chart.marks.empty() ? 0 : chart.marks.back())) chart.marks.push_back(x);
  }
  for (const Edit& edit : run.spec().edits) {
    chart.flags.push_back(static_cast<double>(edit.generation));
    chart.x.max = std::max(chart.x.max, chart.flags.back());
  }
  return chart;
}

Series traced(Series series, const History& history, ga::Fitness Sample::* measure) {
  for (const Sample& sample : history.samples())
    series.points.push_back({static_cast<double>(sample.generation), sample.*measure});
  return series;
}

Axis fitness_axis(const Run& run, const History& history, const History& ghost) {
  std::vector<double> values;
  if (const std::optional<int> goal = top_fitness(run.layout().geometry(), run.settings().fitness))
    values = {static_cast<double>(*goal),
              *goal - std::max(4.0, history.samples().empty() ? std::ceil(*goal / 4.0) : 0)};
  for (const History* const each : {&history, &ghost}) {
    for (const Sample& sample : each->samples())
      values.insert(values.end(), {sample.worst, sample.best_ever});
  }
  if (values.empty()) return {.title = "Fitness"};
  const auto [least, most] = std::ranges::minmax(values);
  return {
      .title = "Fitness",
      .min = least,
      .max = std::max(most, least + (most > least ? std::abs(least) * 1e-9
                                                  : std::max(1.0, std::abs(least) / 10))),
      .format = run.settings().fitness == Measure::script ? AxisFormat::any : AxisFormat::whole};
}

}  // namespace

Chart fitness_chart(const Run& run, const History& history, const History& ghost) {
  if (!ghost.samples().empty() && ghost.measure() != run.settings().fitness)
    return fitness_chart(run, history);
  Chart chart = chart_over_generations(run, history, ghost);
  chart.title = "Fitness";
  chart.marks_name = "Restart";
  chart.flags_name = "Change";
  const bool lost_some = std::ranges::any_of(
      history.samples(), [](const Sample& each) { return each.best < each.best_ever; });
  chart.series = {traced({.name = lost_some ? "Best alive" : "Best", .stroke = Stroke::bold},
                         history, &Sample::best),
                  traced({.name = "Mean", .colour = Series::kInk}, history, &Sample::mean),
                  traced({.name = "Worst", .colour = Series::kFaint, .stroke = Stroke::dashed},
                         history, &Sample::worst)};
  if (lost_some)
    chart.series.push_back(traced({.name = "Best ever", .colour = 2, .stroke = Stroke::dotted},
                                  history, &Sample::best_ever));
  if (!ghost.samples().empty())
    chart.series.push_back(
        traced({.name = "Before", .colour = Series::kGhost, .stroke = Stroke::bold}, ghost,
               &Sample::best));

  chart.y = fitness_axis(run, history, ghost);
  if (const std::optional<int> goal =
          top_fitness(run.layout().geometry(), run.settings().fitness)) {
    chart.goal = *goal;
    chart.goal_name = with_commas(*goal) + (run.settings().fitness == Measure::sums ||
                                                    run.settings().fitness == Measure::units
                                                ? " is the most"
                                                : " is solved");
  }

  if (!history.samples().empty()) {
    const Sample& latest = history.samples().back();
    chart.summary = "The best grid alive went from fitness " +
                    format_number(history.samples().front().best) + " to " +
                    format_number(latest.best) + " in " +
                    count_of(latest.generation, "generation") + ".";
    if (latest.best < latest.best_ever)
      chart.summary += " The best ever had " + format_number(latest.best_ever) + ".";
  }
  return chart;
}

Chart clashes_chart(const Run& run, const History& history, const History& ghost) {
  Chart chart = chart_over_generations(run, history, ghost);
  chart.title = "True clashes";
  chart.y = {.title = "Clashes", .max = 4};
  chart.series = {traced({.name = "In the fittest grid", .colour = 1, .stroke = Stroke::bold},
                         history, &Sample::clashes)};
  if (!ghost.samples().empty())
    chart.series.push_back(
        traced({.name = "Before", .colour = Series::kGhost, .stroke = Stroke::bold}, ghost,
               &Sample::clashes));
  for (const Series& series : chart.series) {
    for (const ChartPoint& point : series.points) chart.y.max = std::max(chart.y.max, point.y);
  }
  if (!history.samples().empty())
    chart.summary = "The fittest grid had " + format_number(history.samples().front().clashes) +
                    " clashes at first, and has " +
                    format_number(history.samples().back().clashes) + " now.";
  return chart;
}

Chart gaps_chart(const Run& run, const History& history, const History& ghost) {
  constexpr double kClashesEach = 3;  // Its row, its column and its box each lack a digit.
  Chart chart = clashes_chart(run, history, ghost);
  chart.title = chart.y.title = "Unfilled cells";
  chart.y.max = std::max(4.0, chart.y.max / kClashesEach);
  chart.series[0].name = "In the best grid";
  for (Series& series : chart.series) {
    for (ChartPoint& point : series.points) point.y /= kClashesEach;
  }
  if (const std::vector<ChartPoint>& points = chart.series[0].points; !points.empty())
    chart.summary = "The unfilled cells went from " + format_number(points.front().y) + " to " +
                    format_number(points.back().y) + ".";
  return chart;
}

Chart diversity_chart(const Run& run, const History& history, const History& ghost) {
  Chart chart = chart_over_generations(run, history, ghost);
  chart.title = "Diversity";
  chart.y = {.title = "Cells that differ", .format = AxisFormat::percent};
  Series series = {.name = "Cells that differ", .stroke = Stroke::bold};
  for (const Sample& sample : history.samples())
    series.points.push_back({static_cast<double>(sample.generation),
                             sample.diversity ? *sample.diversity : diversity_of(run)});
  if (!series.points.empty()) {
    chart.summary = "Two grids differed in " + chart.y.text_of(series.points.front().y) +
                    " of their free cells at first, and differ in " +
                    chart.y.text_of(series.points.back().y) + " now.";
  }
  chart.series = {std::move(series)};
  Series before = {.name = "Before", .colour = Series::kGhost, .stroke = Stroke::bold};
  for (const Sample& sample : ghost.samples()) {
    if (sample.diversity)
      before.points.push_back({static_cast<double>(sample.generation), *sample.diversity});
  }
  if (!before.points.empty()) chart.series.push_back(std::move(before));
  return chart;
}

}  // namespace evodoku
