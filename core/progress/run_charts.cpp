#include "progress/run_charts.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "genome/fitness.hpp"

namespace evodoku {
namespace {

Chart chart_over_generations(const History& history, const History& ghost) {
  constexpr double kShortest = 10;
  Chart chart;
  const double last =
      history.samples().empty() ? 0 : static_cast<double>(history.samples().back().last);
  chart.x = {.title = "Generation", .max = std::max(kShortest, last)};
  if (!ghost.samples().empty())
    chart.x.max = std::max(chart.x.max, static_cast<double>(ghost.samples().back().last));
  chart.summary = "Nothing has been plotted yet.";

  for (const Sample& sample : history.samples()) {
    if (sample.restarts > 0) chart.marks.push_back(static_cast<double>(sample.last));
  }
  return chart;
}

}  // namespace

double shown_score(const RunSpec& spec, double score) {
  const Geometry& geometry = spec.puzzle.geometry();
  const double per_point = block_cost(geometry, max_score(geometry) - 1);
  return spec.preset->shows_cost ? per_point * (max_score(geometry) - score) : score;
}

std::string score_in_words(const RunSpec& spec, double score) {
  const std::string shown = format_fixed(shown_score(spec, score), 0);
  return spec.preset->shows_cost
             ? "cost " + shown
             : "fitness " + shown + " of " + with_commas(max_score(spec.puzzle.geometry()));
}

Chart fitness_chart(const RunSpec& spec, const History& history, const History& ghost) {
  Chart chart = chart_over_generations(history, ghost);
  chart.title = spec.preset->shows_cost ? "Cost" : "Fitness";
  chart.marks_name = "Restart";
  Series worst = {.name = "Worst", .colour = Series::kFaint, .stroke = Stroke::dashed};
  Series mean = {.name = "Mean", .colour = Series::kInk};
  Series best = {.name = "Best", .stroke = Stroke::bold};

  const int goal = max_score(spec.puzzle.geometry());
  const int headroom = history.samples().empty() ? goal - goal * 3 / 4 : 4;
  double lowest = goal - headroom;
  for (const Sample& sample : history.samples()) {
    const auto x = static_cast<double>(sample.last);
    worst.points.push_back({x, shown_score(spec, sample.worst)});
    mean.points.push_back({x, shown_score(spec, sample.mean)});
    best.points.push_back({x, shown_score(spec, sample.best)});
    lowest = std::min(lowest, sample.worst);
  }
  chart.series = {std::move(best), std::move(mean), std::move(worst)};
  Series before = {.name = "Best before", .colour = Series::kGhost, .stroke = Stroke::bold};
  for (const Sample& sample : ghost.samples()) {
    before.points.push_back({static_cast<double>(sample.last), shown_score(spec, sample.best)});
    lowest = std::min(lowest, sample.worst);
  }
  if (!before.points.empty()) chart.series.push_back(std::move(before));
  chart.goal = shown_score(spec, goal);
  chart.goal_name = format_fixed(*chart.goal, 0) + " is solved";
  const double far = shown_score(spec, lowest);
  chart.y = {
      .title = chart.title, .min = std::min(far, *chart.goal), .max = std::max(far, *chart.goal)};

  if (!history.samples().empty()) {
    const Sample& latest = history.samples().back();
    chart.summary =
        "The best grid went from " + score_in_words(spec, history.samples().front().best) + " to " +
        score_in_words(spec, latest.best) + " in " + count_of(latest.last, "generation") + ".";
  }
  return chart;
}

Chart diversity_chart(const History& history, const History& ghost) {
  Chart chart = chart_over_generations(history, ghost);
  chart.title = "Diversity";
  chart.y = {.title = "Cells that differ", .format = AxisFormat::percent};
  Series series = {.name = "Cells that differ", .stroke = Stroke::bold};
  for (const Sample& sample : history.samples())
    series.points.push_back({static_cast<double>(sample.first), sample.diversity});
  if (!series.points.empty()) {
    chart.summary = "Two grids differed in " + chart.y.text_of(series.points.front().y) +
                    " of their free cells at first, and differ in " +
                    chart.y.text_of(series.points.back().y) + " now.";
  }
  chart.series = {std::move(series)};
  Series before = {.name = "Before", .colour = Series::kGhost, .stroke = Stroke::bold};
  for (const Sample& sample : ghost.samples())
    before.points.push_back({static_cast<double>(sample.first), sample.diversity});
  if (!before.points.empty()) chart.series.push_back(std::move(before));
  return chart;
}

}  // namespace evodoku
