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
                 .x = {.title = "Generation", .max = kShortest},
                 .marks_name = "Restart",
                 .flags_name = "Change"};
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

bool leaves_gaps(const Run& run) {
  if (run.population().size() > 0 && run.unfilled_in(0) > 0) return true;
  return is_large(run.layout().size()) && run.settings().improves() &&
         !run.settings().forgets_learning();
}

Chart faults_chart(const Run& run, const History& history, const History& ghost) {
  const bool gaps = leaves_gaps(run);
  const auto measure = gaps ? &Sample::unfilled : &Sample::clashes;
  Chart chart = chart_over_generations(run, history, ghost);
  chart.title = gaps ? "Unfilled cells" : "True clashes";
  chart.y = {.title = gaps ? "Unfilled cells" : "Clashes", .max = 4};
  chart.series = {
      traced({.name = run.fitness_is_score() ? "In the best grid" : "In the fittest grid",
              .colour = 1,
              .stroke = Stroke::bold},
             history, measure)};
  // A run with the other kind of fault would seem to have had none.
  const auto is_alike = [&](const Sample& each) {
    return each.*measure == each.unfilled + each.clashes;
  };
  if (!ghost.samples().empty() && std::ranges::all_of(ghost.samples(), is_alike))
    chart.series.push_back(traced(
        {.name = "Before", .colour = Series::kGhost, .stroke = Stroke::bold}, ghost, measure));
  for (const Series& series : chart.series) {
    for (const ChartPoint& point : series.points) chart.y.max = std::max(chart.y.max, point.y);
  }
  if (const std::vector<ChartPoint>& points = chart.series[0].points; !points.empty()) {
    const std::string first = format_number(points.front().y);
    const std::string last = format_number(points.back().y);
    chart.summary =
        gaps ? "The unfilled cells went from " + first + " to " + last + "."
             : "The fittest grid had " + first + " clashes at first, and has " + last + " now.";
  }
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
