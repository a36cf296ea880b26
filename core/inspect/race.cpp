#include "inspect/race.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "problem/setup.hpp"
#include "run/report.hpp"
#include "settings/remarks.hpp"
#include "settings/unlimited.hpp"

namespace evodoku {
namespace {

constexpr std::array<const char*, 2> kNames = {"A", "B"};

ChartPoint point_of(const Run& run) { return {static_cast<double>(run.work()), run.objective()}; }

RunSpec endless(RunSpec spec) {
  spec.settings = without_limits(spec.settings);
  spec.settings.max_evaluations = 0;
  return spec;
}

}  // namespace

Race::Side::Side(const RunSpec& entered) : spec(entered), run(endless(entered)) {}

void Race::Side::run_within_limits(std::uint64_t work) {
  const ga::Limits limits = limits_of(spec.settings);
  const ga::Progress& progress = run.state().progress;
  for (bool ended = true; ended && !done_at;) {
    ended = run.advance(work, limits.evaluations > 0 ? limits.evaluations : kNoWorkLimit);
    if (run.stopped() || progress.exhausted(limits) || progress.too_old(limits) ||
        (progress.stalled(limits) && !limits.restarts))
      done_at = run.work();
  }
}

Race::Race(const RunSpec& first, const RunSpec& second) : sides_{Side(first), Side(second)} {}

void Race::advance(std::uint64_t work) {
  const std::uint64_t target =
      work_ + std::min(run(0).reach(work) - run(0).work(), run(1).reach(work) - run(1).work());
  while (work_ < target && !finished()) advance_to(std::min(target, next_point_));
}

void Race::advance_to(std::uint64_t work) {
  for (Side& side : sides_) side.run_within_limits(work);
  work_ = finished() ? std::max(*sides_[0].done_at, *sides_[1].done_at) : work;
  for (Side& side : sides_) side.run.run_to(work_);
  if (work_ < next_point_ || finished()) return;
  next_point_ += 1 + next_point_ / 16;
  for (Side& side : sides_) {
    if (!side.run.stopped() && side.run.births() > 0) side.curve.push_back(point_of(side.run));
  }
}

std::string Race::measure_name() const {
  const auto is_plain = [](const Side& side) {
    return side.spec.settings.fitness == side.spec.table().plain.fitness;
  };
  return run(0).problem().measure_name(std::ranges::all_of(sides_, is_plain));
}

Chart Race::chart() const {
  const Objective& objective = run(0).problem().objective();
  Chart chart = {
      .title = "Best ever",
      .summary = standing(),
      .goal = objective.target,
      .goal_name = objective.target ? format_number(*objective.target) + " is solved" : ""};
  chart.x = {
      .title = "Work", .min = 10, .max = std::max(1000.0, static_cast<double>(work_)), .log = true};
  std::vector<double> values;
  if (objective.target)
    values = {*objective.target, *objective.target - objective.oriented(objective.whole ? 10 : 0)};
  for (int side = 0; side < 2; ++side) {
    Series series = {.name = kNames[side],
                     .colour = 2 - side,
                     .stroke = side == 0 ? Stroke::bold : Stroke::dashed,
                     .points = sides_[side].curve};
    if (run(side).births() > 0) series.points.push_back(point_of(run(side)));
    for (const ChartPoint& point : series.points) values.push_back(point.y);
    chart.series.push_back(std::move(series));
  }
  chart.y = axis_over(capitalised(measure_name()), std::move(values), objective.whole);
  return chart;
}

std::string Race::standing() const {
  std::string text;
  for (int side = 0; side < 2; ++side) {
    const Run& run = sides_[side].run;
    const std::string best = measure_name() + " " + format_number(run.objective());
    const std::string after = " after " + with_commas(run.work()) + " of work";
    text += kNames[side];
    if (const Failure& failure = run.state().birth.failure) {
      text += " was stopped by an error. " + failure->message + " ";
      continue;
    }
    text += stop_reason_of(run) == StopReason::solved ? " solved it" + after
            : finished()                              ? (" reached " + best).append(after)
                                                      : " has reached " + best;
    text += sides_[side].done_at.value_or(run.work()) < run.work()
                ? ", going past its own limit to keep level. "
                : ". ";
  }
  return text + (finished()
                     ? "That is one seed; the Lab can tell whether a difference is more than luck."
                     : "");
}

std::string differences_in_words(const SettingsTable& table, const Settings& first,
                                 const Settings& second) {
  const Settings a = as_shown(table, first);
  const Settings b = as_shown(table, second);
  const auto shown = [](const Setting& setting, const Settings& settings) {
    return setting.kind == SettingKind::count ? with_commas(setting.get(settings))
                                              : value_text(setting, settings);
  };
  std::string lines;
  for (const Setting& setting : table) {
    if (!setting.applies(b) || (setting.applies(a) && setting.get(a) == setting.get(b))) continue;
    lines.append("\n").append(setting.label).append(": ").append(shown(setting, b));
    if (setting.applies(a)) lines.append(", not ").append(shown(setting, a));
  }
  std::string remarks;
  for (const std::string& remark : remarks_on(table, second)) remarks += "\nIn B, " + remark;
  return (lines.empty() ? "B's settings are the same as A's, so the two runs are identical."
                        : "How B differs from A" + lines) +
         remarks;
}

}  // namespace evodoku
