#include "lab/svg.hpp"

#include <algorithm>
#include <initializer_list>
#include <ranges>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "base/theme.hpp"

namespace evodoku::lab {
namespace {

/// Generous, since the reader's font is unknown.
constexpr double kLetterWidth = 7.5;

std::string number(double value, int places = 1) {
  std::string digits = format_fixed(std::max(0.0, value), places);
  std::erase(digits, ',');
  return digits;
}

std::string hex(Colour colour) { return "#" + to_hex(colour.rgb, 6); }

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

std::string element(const std::string& tag, Attributes attributes,
                    const std::string& content = "") {
  std::string text = "<" + tag;
  for (const auto& [name, value] : attributes)
    text.append(" ").append(name).append("=\"").append(value).append("\"");
  return text + (content.empty() ? "/>\n" : ">" + content + "</" + tag + ">\n");
}

std::string words(double x, double y, std::string_view text, const char* anchor = "start",
                  Colour colour = kLight.muted) {
  return element(
      "text", {{"x", number(x)}, {"y", number(y)}, {"text-anchor", anchor}, {"fill", hex(colour)}},
      escape_xml(text));
}

std::string pair(double x, double y) { return number(x) + "," + number(y) + " "; }

std::string line(const std::string& points, Colour colour, Stroke stroke = Stroke::plain) {
  return element("polyline", {{"points", points},
                              {"fill", "none"},
                              {"stroke", hex(colour)},
                              {"stroke-opacity", number(colour.alpha, 2)},
                              {"stroke-width", stroke == Stroke::plain ? "1" : "2"},
                              {"stroke-dasharray", stroke == Stroke::dashed   ? "6 3"
                                                   : stroke == Stroke::dotted ? "2 3"
                                                                              : "none"}});
}

double width_of(std::string_view text) { return kLetterWidth * static_cast<double>(text.size()); }

/// Wraps the caption below the picture, and adds its height.
std::string caption_below(std::string_view caption, double width, double& height) {
  std::string body;
  std::string row;
  const auto end_row = [&] {
    body += words(16, height + 4, std::exchange(row, ""));
    height += 20;
  };
  for (const std::string_view word : split(caption, ' ')) {
    if (!row.empty() && width_of(row) + width_of(word) > width - 32) end_row();
    row.append(row.empty() ? "" : " ").append(word);
  }
  if (!row.empty()) end_row();
  return body;
}

std::string document(double width, double height, const std::string& title,
                     const std::string& summary, std::string body, std::string_view caption) {
  width = std::max(width, 1.25 * width_of(title) + 16);
  body += caption_below(caption, width, height);
  return element("svg",
                 {{"xmlns", "http://www.w3.org/2000/svg"},
                  {"width", number(width)},
                  {"height", number(height)},
                  {"viewBox", "0 0 " + number(width) + " " + number(height)},
                  {"font-family", "Inter, Helvetica, Arial, sans-serif"},
                  {"font-size", "13"},
                  {"role", "img"}},
                 "\n" + element("title", {}, escape_xml(title)) +
                     element("desc", {}, escape_xml(summary)) +
                     element("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}}) +
                     element("text",
                             {{"x", "16"},
                              {"y", "28"},
                              {"font-size", "16"},
                              {"font-weight", "600"},
                              {"fill", hex(kLight.ink)}},
                             escape_xml(title)) +
                     body);
}

constexpr double kLeft = 64;
constexpr double kRight = 624;
constexpr int kLevels = 9;
constexpr double kTop = 56;
constexpr double kBottom = 376;

double x_of(const Chart& chart, double x) { return kLeft + (kRight - kLeft) * chart.x.share_of(x); }
double y_of(const Chart& chart, double y) {
  return kBottom - (kBottom - kTop) * chart.y.share_of(y);
}

std::string axes(const Chart& chart) {
  std::string body;
  for (const Tick& tick : ticks_of(chart.y, kLevels)) {
    const double y = y_of(chart, tick.value);
    body += line(pair(kLeft, y) + pair(kRight, y), kLight.hairline) +
            words(kLeft - 8, y + 4, tick.label, "end");
  }
  for (const Tick& tick : ticks_of(chart.x, 11)) {
    const double x = x_of(chart, tick.value);
    body += line(pair(x, kTop) + pair(x, kBottom + 5), kLight.hairline) +
            words(x, kBottom + 20, tick.label, "middle");
  }
  if (chart.goal) {
    const double y = y_of(chart, *chart.goal);
    body += line(pair(kLeft, y) + pair(kRight, y), kLight.muted) +
            words(kLeft + 4, y - 5, chart.goal_name);
  }
  return body + line(pair(kLeft, kBottom) + pair(kRight, kBottom), kLight.muted) +
         words((kLeft + kRight) / 2, kBottom + 42,
               chart.x.title + (chart.x.log ? " (log scale)" : ""), "middle");
}

std::string triangle(const std::string& points, Colour colour) {
  return element("polygon", {{"points", points}, {"fill", hex(colour)}});
}

std::string mark(double x, double bottom) {
  return triangle(pair(x, bottom - 7) + pair(x + 4, bottom) + pair(x - 4, bottom), kLight.muted);
}

std::string flag(double x, double top, double bottom) {
  return line(pair(x, top) + pair(x, bottom), flag_colour(kLight)) +
         triangle(pair(x, top) + pair(x + 7, top + 3.5) + pair(x, top + 7), flag_colour(kLight));
}

std::string curve(const Chart& chart, const Series& series) {
  const Colour colour = series_colour(kLight, series.colour);
  std::string points;
  for (const auto [x, y] : series.points) points += pair(x_of(chart, x), y_of(chart, y));
  if (series.points.size() != 1) return line(points, colour, series.stroke);
  return element("circle", {{"cx", number(x_of(chart, series.points[0].x))},
                            {"cy", number(y_of(chart, series.points[0].y))},
                            {"r", "3.5"},
                            {"fill", hex(colour)}});
}

std::string band(const Chart& chart, const Series& series) {
  std::string outline;
  for (std::size_t i = 0; i < series.low.size(); ++i) {
    const double x = x_of(chart, series.points[i].x);
    outline.insert(0, pair(x, y_of(chart, series.low[i])))
        .append(pair(x, y_of(chart, series.high[i])));
  }
  if (outline.empty()) return "";
  return element("polygon", {{"points", outline},
                             {"fill", hex(series_colour(kLight, series.colour))},
                             {"fill-opacity", "0.14"}});
}

/// Beside the plot. Gives the width of its longest name.
std::string legend(const Chart& chart, double& width) {
  std::string body;
  double y = kTop;
  const auto entry = [&](const std::string& sample, const std::string& name) {
    body += sample + words(kRight + 52, y + 4, name, "start", kLight.ink);
    width = std::max(width, width_of(name));
    y += 22;
  };
  for (const Series& series : chart.series)
    entry(line(pair(kRight + 20, y) + pair(kRight + 44, y), series_colour(kLight, series.colour),
               series.stroke),
          series.name);
  if (!chart.marks.empty() && !chart.marks_name.empty())
    entry(mark(kRight + 32, y + 4), chart.marks_name);
  if (!chart.flags.empty() && !chart.flags_name.empty())
    entry(flag(kRight + 30, y - 7, y + 7), chart.flags_name);
  return body;
}

}  // namespace

std::string to_svg(const Chart& chart, std::string_view caption) {
  std::string plot = axes(chart);
  for (const Series& series : chart.series) plot += band(chart, series);
  for (const double x : chart.marks) plot += mark(x_of(chart, x), kBottom);
  for (const double x : chart.flags) plot += flag(x_of(chart, x), kTop, kBottom);
  // The first lies on top.
  for (const Series& series : chart.series | std::views::reverse) plot += curve(chart, series);
  double legend_width = 0;
  plot += legend(chart, legend_width);

  // Long numbers on the axis push the plot to the right.
  double shift = 0;
  for (const Tick& tick : ticks_of(chart.y, kLevels))
    shift = std::max(shift, width_of(tick.label) - 30);
  return document(
      shift + kRight + 68 + legend_width, kBottom + 58, chart.title, chart.summary,
      element("g", {{"transform", "translate(20 216) rotate(-90)"}},
              words(0, 0, chart.y.title, "middle")) +
          element("g", {{"transform", "translate(" + number(shift) + ")"}}, "\n" + plot),
      caption);
}

std::string to_svg(const HeatMap& map, std::string_view caption) {
  constexpr double kHeight = 44;
  constexpr double kFirstRow = 72;
  double left = 0;
  for (const std::string& row : map.rows) left = std::max(left, width_of(row) + 28);
  double width = 96;
  for (const std::string& column : map.columns) width = std::max(width, width_of(column) + 8);

  std::string body;
  double x = left;
  for (const std::string& column : map.columns)
    body += words((x += width) - width / 2, kFirstRow - 10, column, "middle");
  const double right = x;
  double y = kFirstRow;
  const HeatCell* cell = map.cells.data();
  for (const std::string& row : map.rows) {
    body += words(left - 12, y + 25, row, "end", kLight.ink);
    for (std::size_t column = 0; column < map.columns.size(); ++column, ++cell) {
      x = left + width * static_cast<double>(column);
      body += element("rect", {{"x", number(x)},
                               {"y", number(y)},
                               {"width", number(width - 2)},
                               {"height", number(kHeight - 2)},
                               {"fill", hex(kLight.accent)},
                               {"fill-opacity", number(0.04 + 0.56 * cell->share.value_or(0), 2)}});
      body += words(x + width / 2, y + (cell->note.empty() ? 25 : 18), cell->text, "middle",
                    kLight.ink);
      if (!cell->note.empty())
        body += words(x + width / 2, y + 34, cell->note, "middle", kLight.ink);
    }
    y += kHeight;
  }
  return document(right + 16, y + 16, map.title, "A darker cell did better.", body, caption);
}

}  // namespace evodoku::lab
