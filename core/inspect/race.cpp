#include "inspect/race.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "genome/fitness.hpp"
#include "run/report.hpp"

namespace evodoku {
namespace {

constexpr std::array<const char*, 2> kNames = {"A", "B"};

}  // namespace

void Race::advance(std::uint64_t work) {
  work_ += std::min(runs_[0].reach(work) - runs_[0].work(), runs_[1].reach(work) - runs_[1].work());
  for (int side = 0; side < 2; ++side) {
    Run& run = runs_[side];
    run.run_to(work_);
    const double best = run.champion_score();
    if (best > (progress_[side].empty() ? 0 : progress_[side].back().y))
      progress_[side].push_back({static_cast<double>(run.work()), best});
  }
}

std::string Race::measure_name() const {
  const auto is_plain = [](const Run& run) { return run.settings().fitness == Measure::distinct; };
  return std::ranges::all_of(runs_, is_plain) ? "fitness" : "distinct digits";
}

Chart Race::chart() const {
  const double goal = max_score(runs_[0].spec().puzzle.geometry());
  Chart chart = {.title = "Best ever",
                 .summary = standing(),
                 .goal = goal,
                 .goal_name = format_fixed(goal, 0) + " is solved"};
  chart.x = {
      .title = "Work", .min = 10, .max = std::max(1000.0, static_cast<double>(work_)), .log = true};
  chart.y = {.title = capitalised(measure_name()), .min = goal - 10, .max = goal};
  for (int side = 0; side < 2; ++side) {
    Series series = {.name = kNames[side],
                     .colour = 2 - side,
                     .stroke = side == 0 ? Stroke::bold : Stroke::dashed,
                     .points = progress_[side]};
    if (!series.points.empty()) {
      chart.y.min = std::min(chart.y.min, series.points.front().y);
      series.points.push_back({static_cast<double>(runs_[side].work()), series.points.back().y});
    }
    chart.series.push_back(std::move(series));
  }
  return chart;
}

std::string Race::standing() const {
  std::string text;
  for (int side = 0; side < 2; ++side) {
    const Run& run = runs_[side];
    const std::string best = measure_name() + " " + with_commas(run.champion_score());
    const std::string after = " after " + with_commas(run.work()) + " of work. ";
    text += kNames[side];
    if (const Failure& failure = run.evolution().birth().failure) {
      text += " was stopped by an error. " + failure->message + " ";
      continue;
    }
    text += stop_reason_of(run) == StopReason::solved ? " solved it"
            : run.stopped()                           ? " gave up, having reached " + best + ","
                                                      : " has reached " + best;
    text += run.stopped() ? after : ". ";
  }
  return text + (finished()
                     ? "That is one seed; the Lab can tell whether a difference is more than luck."
                     : "");
}

std::string differences_in_words(const Settings& a, const Settings& b) {
  const auto shown = [](const Setting& setting, const Settings& settings) {
    return setting.kind == SettingKind::count ? with_commas(setting.field.get(settings))
                                              : value_text(setting, settings);
  };
  std::string lines;
  for (const Setting& setting : settings_table()) {
    if (!setting.applies(b) || (setting.applies(a) && setting.field.get(a) == setting.field.get(b)))
      continue;
    lines.append("\n").append(setting.label).append(": ").append(shown(setting, b));
    if (setting.applies(a)) lines.append(", not ").append(shown(setting, a));
  }
  return lines.empty() ? "B's settings are the same as A's, so the two runs are identical."
                       : "How B differs from A" + lines;
}

}  // namespace evodoku
