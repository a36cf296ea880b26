#include "progress/run_charts.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "problem/catalogue.hpp"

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

Series traced(Series series, const History& history,
              const std::function<double(const Sample&)>& measure) {
  for (const Sample& sample : history.samples())
    series.points.push_back({static_cast<double>(sample.generation), measure(sample)});
  return series;
}

/// A penalty can put the worst so far down that the other lines would be flat.
bool shows_worst(const Run& run) {
  return run.space().facts().fitness_is_objective || is_puzzle(run.problem().kind());
}

Axis fitness_axis(const Run& run, const History& history, const History& ghost) {
  const Objective& scale = run.space().facts().fitness;
  std::vector<double> values;
  if (scale.target) values.push_back(*scale.target);
  if (scale.target && scale.whole)
    values.push_back(*scale.target -
                     scale.oriented(std::max(
                         4.0, history.samples().empty() ? std::ceil(*scale.target / 4) : 0)));
  for (const Sample& sample : history.samples()) {
    values.insert(values.end(), {run.shown(shows_worst(run) ? sample.worst : sample.mean),
                                 run.shown(sample.best), run.shown(sample.best_ever)});
  }
  for (const Sample& sample : ghost.samples()) values.push_back(run.shown(sample.best));
  return axis_over(capitalised(scale.name), std::move(values), scale.whole);
}

}  // namespace

Chart fitness_chart(const Run& run, const History& history, const History& ghost) {
  if (!ghost.samples().empty() && ghost.measure() != run.settings().fitness)
    return fitness_chart(run, history);
  Chart chart = chart_over_generations(run, history, ghost);
  const Space::Facts& facts = run.space().facts();
  const auto line = [&](Series series, const History& of, ga::Fitness Sample::* measure) {
    return traced(std::move(series), of,
                  [&](const Sample& each) { return run.shown(each.*measure); });
  };
  const bool lost_some = std::ranges::any_of(
      history.samples(), [](const Sample& each) { return each.best < each.best_ever; });
  chart.series = {line({.name = lost_some ? "Best alive" : "Best", .stroke = Stroke::bold}, history,
                       &Sample::best),
                  line({.name = "Mean", .colour = Series::kInk}, history, &Sample::mean),
                  line({.name = "Worst", .colour = Series::kFaint, .stroke = Stroke::dashed},
                       history, &Sample::worst)};
  if (!shows_worst(run)) chart.series.pop_back();
  if (lost_some)
    chart.series.push_back(line({.name = "Best ever", .colour = 2, .stroke = Stroke::dotted},
                                history, &Sample::best_ever));
  if (!ghost.samples().empty())
    chart.series.push_back(
        line({.name = "Before", .colour = Series::kGhost, .stroke = Stroke::bold}, ghost,
             &Sample::best));
  chart.y = fitness_axis(run, history, ghost);
  chart.title = chart.y.title;
  chart.goal = facts.fitness.target;
  if (chart.goal)
    chart.goal_name =
        format_number(*chart.goal) + (facts.top_solves ? " is solved" : " is the most");
  if (history.samples().empty()) return chart;

  const Sample& latest = history.samples().back();
  chart.summary = "The best " + std::string(run.problem().nouns().individual) +
                  " alive went from " + run.fitness_in_words(history.samples().front().best) +
                  " to " + format_number(run.shown(latest.best)) + " in " +
                  count_of(latest.generation, "generation") + ".";
  if (latest.best < latest.best_ever)
    chart.summary += " The best ever had " + format_number(run.shown(latest.best_ever)) + ".";
  return chart;
}

bool leaves_gaps(const Run& run) {
  if (run.space().facts().flaws.size() < 2) return false;
  const SettingsTable& table = run.spec().table();
  return (run.population().size() > 0 && run.engine().flaws(0)[1] > 0) ||
         (table.improves(run.settings()) && !table.forgets_learning(run.settings()));
}

Chart flaws_chart(const Run& run, const History& history, const History& ghost) {
  const std::size_t which = leaves_gaps(run) ? 1 : 0;
  const FlawKind& kind = run.space().facts().flaws[which];
  const auto count = [which](const Sample& each) { return each.flaws[which]; };
  const std::string fittest = (run.space().facts().fitness_is_objective ? "best " : "fittest ") +
                              std::string(run.problem().nouns().individual);
  Chart chart = chart_over_generations(run, history, ghost);
  chart.title = kind.chart_title;
  chart.y = {.title = capitalised(kind.noun), .max = 4};
  chart.series = {
      traced({.name = "In the " + fittest, .colour = 1, .stroke = Stroke::bold}, history, count)};
  // A run with the other kind of flaw would seem to have had none.
  if (!ghost.samples().empty() && std::ranges::all_of(ghost.samples(), [which](const Sample& each) {
        return each.flaws[1 - which] == 0;
      }))
    chart.series.push_back(
        traced({.name = "Before", .colour = Series::kGhost, .stroke = Stroke::bold}, ghost, count));
  for (const Series& series : chart.series) {
    for (const ChartPoint& point : series.points) chart.y.max = std::max(chart.y.max, point.y);
  }
  if (const std::vector<ChartPoint>& points = chart.series[0].points; !points.empty()) {
    chart.summary = "The " + fittest + " had " + format_number(points.front().y) + " " +
                    std::string(kind.noun) + " at first, and has " +
                    format_number(points.back().y) + " now.";
  }
  return chart;
}

Chart diversity_chart(const Run& run, const History& history, const History& ghost) {
  Chart chart = chart_over_generations(run, history, ghost);
  const Nouns& nouns = run.problem().nouns();
  const std::string name = "How far two " + std::string(nouns.individual) + "s differ";
  chart.title = "Diversity";
  chart.y = {.title = "Diversity", .format = AxisFormat::percent};
  Series series = {.name = name, .stroke = Stroke::bold};
  for (const Sample& sample : history.samples())
    series.points.push_back({static_cast<double>(sample.generation),
                             sample.diversity ? *sample.diversity : run.engine().diversity()});
  if (!series.points.empty()) {
    chart.summary = "Two " + std::string(nouns.individual) + "s differed by " +
                    chart.y.text_of(series.points.front().y) + " at first, and differ by " +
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
