#include "charts/chart.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// The smallest of 1, 2, 5, 10, 20... times `unit` that is at least `least`.
double round_step(double least, double unit) {
  for (;; unit *= 10) {
    for (const double factor : {1, 2, 5}) {
      if (unit * factor >= least) return unit * factor;
    }
  }
}

std::vector<Tick> ticks_within_decades(const Axis& axis, int first_power, int last_power) {
  std::vector<Tick> ticks;
  for (int power = first_power; power <= last_power; ++power) {
    for (const double factor : {1, 2, 5}) {
      const double value = factor * std::pow(10, power);
      if (value >= axis.min && value <= axis.max) ticks.push_back({value, abbreviate(value)});
    }
  }
  return ticks;
}

std::string without_zero_fraction(std::string text) {
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

}  // namespace

double Axis::share_of(double value) const {
  if (max <= min) return 0;
  return log ? std::log(std::max(value, min) / min) / std::log(max / min)
             : (value - min) / (max - min);
}

double Axis::value_at(double share) const {
  return log ? min * std::pow(max / min, share) : min + (max - min) * share;
}

std::string Axis::text_of(double value) const {
  if (format == AxisFormat::percent) return format_fixed(value * 100, 0) + "%";
  if (format == AxisFormat::any) return format_number(value);
  if (value < 0) return "-" + text_of(-value);
  return without_zero_fraction(format_fixed(value, value < 10'000 ? 1 : 0));
}

Axis axis_over(std::string title, std::vector<double> values, bool whole) {
  Axis axis = {.title = std::move(title), .format = whole ? AxisFormat::whole : AxisFormat::any};
  if (values.empty()) return axis;
  const auto [least, most] = std::ranges::minmax(values);
  axis.min = least;
  axis.max = std::max(most, least + (whole          ? 4
                                     : most > least ? std::abs(least) * 1e-9
                                                    : std::max(1.0, std::abs(least) / 10)));
  std::erase(values, 0);
  if (whole || least < 0 || values.empty()) return axis;
  const double smallest = std::max(std::ranges::min(values), most * 1e-15);
  axis.log = most > 1000 * smallest && smallest < 1;
  if (axis.log) axis.min = smallest;
  return axis;
}

std::string abbreviate(double number) {
  if (number > 0 && number < 1) return format_number(number);
  std::string_view suffix = " kMGT";
  for (; number >= 999.5 && suffix.size() > 1; suffix.remove_prefix(1)) number /= 1000;
  return without_zero_fraction(format_fixed(number, number < 99.95 ? 1 : 0)) +
         std::string(trim(suffix.substr(0, 1)));
}

std::vector<Tick> ticks_of(const Axis& axis, int most) {
  std::vector<Tick> ticks;
  const double gaps = std::max(1, most - 1);
  if (axis.log) {
    const int last = static_cast<int>(std::floor(std::log10(axis.max) + 1e-9));
    const int first = static_cast<int>(std::ceil(std::log10(axis.min) - 1e-9));
    // An axis of a decade or two would have hardly a tick.
    if (3 * std::log10(axis.max / axis.min) <= gaps)
      return ticks_within_decades(axis, first - 1, last);
    const int stride = std::max(1, static_cast<int>(std::ceil((last - first) / gaps)));
    for (int power = first; power <= last; power += stride)
      ticks.push_back({std::pow(10, power), abbreviate(std::pow(10, power))});
    return ticks;
  }

  const bool percent = axis.format == AxisFormat::percent;
  const double least = (axis.max - axis.min) / gaps;
  const double finest = axis.format == AxisFormat::any
                            ? std::pow(10, std::floor(std::log10(std::max(least, 1e-200))))
                            : 1;
  const double step = round_step(least, percent ? 0.01 : finest);
  for (auto n = std::llround(std::ceil(axis.min / step - 1e-9));
       static_cast<double>(n) * step <= axis.max + step * 1e-9; ++n) {
    const double value = static_cast<double>(n) * step;
    ticks.push_back({value, axis.format != AxisFormat::whole || step < 1000 || value < 0
                                ? axis.text_of(value)
                                : abbreviate(value)});
  }
  return ticks;
}

Colour series_colour(const Theme& theme, int colour) {
  if (colour == Series::kGhost) return theme.outline.faded(0.6F);
  if (colour < 0) return colour == Series::kInk ? theme.ink : theme.outline;
  return theme.series[colour % theme.series.size()];
}

const ChartPoint& nearest_point(const Series& series, double x) {
  return *std::ranges::min_element(series.points, {},
                                   [x](const ChartPoint& point) { return std::abs(point.x - x); });
}

}  // namespace evodoku
