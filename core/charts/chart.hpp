#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/theme.hpp"

// A line chart as data, apart from how it is drawn.

namespace evodoku {

struct ChartPoint {
  double x = 0;
  double y = 0;
};

enum class AxisFormat : std::uint8_t { whole, percent, any };

struct Axis {
  std::string title;
  double min = 0;
  double max = 1;
  bool log = false;
  AxisFormat format = AxisFormat::whole;

  /// 0 at `min` and 1 at `max`.
  double share_of(double value) const;
  double value_at(double share) const;
  /// As a read-out gives it.
  std::string text_of(double value) const;
};

/// For the values of an objective, and any goal. Where those that are not `whole` span powers of
/// ten, it is logarithmic.
Axis axis_over(std::string title, std::vector<double> values, bool whole);

struct Tick {
  double value = 0;
  std::string label;
};

/// At most `most` ticks at round values.
std::vector<Tick> ticks_of(const Axis& axis, int most);

/// "950", "12k", "1.5M".
std::string abbreviate(double number);

/// Lines differ in more than colour.
enum class Stroke : std::uint8_t { bold, plain, dashed, dotted };

struct Series {
  /// Values of `colour` besides the numbered ones, which start with the accent at 0.
  static constexpr int kInk = -1;
  static constexpr int kFaint = -2;
  static constexpr int kGhost = -3;

  std::string name;
  int colour = 0;
  Stroke stroke = Stroke::plain;
  /// In order of x.
  std::vector<ChartPoint> points;
  /// A band around the line: empty, or a y for each point.
  std::vector<double> low;
  std::vector<double> high;
};

Colour series_colour(const Theme& theme, int colour);
/// Of the flags.
inline Colour flag_colour(const Theme& theme) { return theme.series[1]; }

struct Chart {
  std::string title;
  /// What it shows, for those who cannot see it.
  std::string summary;
  Axis x;
  Axis y;
  std::vector<Series> series;
  /// Events, as values of x.
  std::vector<double> marks;
  std::string marks_name;
  /// Events of the user's making, which may still be to come.
  std::vector<double> flags;
  std::string flags_name;
  /// A level of y to reach.
  std::optional<double> goal;
  std::string goal_name;
};

/// The point nearest to x, of a series that has points.
const ChartPoint& nearest_point(const Series& series, double x);

}  // namespace evodoku
