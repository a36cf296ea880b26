#include "progress/run_charts.hpp"

#include <algorithm>
#include <utility>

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

}  // namespace

Chart fitness_chart(const Run& run, const History& history, const History& ghost) {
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

  const int goal = max_score(run.spec().puzzle.geometry());
  const int headroom = history.samples().empty() ? goal - goal * 3 / 4 : 4;
  chart.goal = goal;
  chart.goal_name = with_commas(goal) + " is solved";
  chart.y = {.title = chart.title, .min = *chart.goal - headroom, .max = *chart.goal};
  for (const History* const each : {&history, &ghost}) {
    for (const Sample& sample : each->samples()) chart.y.min = std::min(chart.y.min, sample.worst);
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
