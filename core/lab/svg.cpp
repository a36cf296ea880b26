#include "lab/svg.hpp"

#include <algorithm>
#include <initializer_list>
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
constexpr double kTop = 56;
constexpr double kBottom = 376;

double x_of(const Chart& chart, double x) { return kLeft + (kRight - kLeft) * chart.x.share_of(x); }
double y_of(const Chart& chart, double y) {
  return kBottom - (kBottom - kTop) * chart.y.share_of(y);
}

std::string axes(const Chart& chart) {
  std::string body;
  for (const Tick& tick : ticks_of(chart.y, 9)) {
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
               chart.x.title + (chart.x.log ? " (log scale)" : ""), "middle") +
         element("g", {{"transform", "translate(20 216) rotate(-90)"}},
                 words(0, 0, chart.y.title, "middle"));
}

}  // namespace

std::string to_svg(const Chart& chart, std::string_view caption) {
  std::string bands;
  std::string lines;
  double legend_y = kTop;
  double legend_width = 0;
  for (const Series& series : chart.series) {
    const Colour colour = kLight.series[series.colour % kLight.series.size()];
    std::string points;
    std::string outline;
    for (std::size_t i = 0; i < series.points.size(); ++i) {
      const double x = x_of(chart, series.points[i].x);
      points += pair(x, y_of(chart, series.points[i].y));
      if (series.low.empty()) continue;
      outline.insert(0, pair(x, y_of(chart, series.low[i])))
          .append(pair(x, y_of(chart, series.high[i])));
    }
    if (!outline.empty())
      bands += element("polygon",
                       {{"points", outline}, {"fill", hex(colour)}, {"fill-opacity", "0.14"}});
    lines += line(points, colour, series.stroke);
    lines += line(pair(kRight + 20, legend_y) + pair(kRight + 44, legend_y), colour, series.stroke);
    lines += words(kRight + 52, legend_y + 4, series.name, "start", kLight.ink);
    legend_y += 22;
    legend_width = std::max(legend_width, width_of(series.name));
  }
  return document(kRight + 68 + legend_width, kBottom + 58, chart.title, chart.summary,
                  axes(chart) + bands + lines, caption);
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
  return document(std::max(right, 1.25 * width_of(map.title)) + 16, y + 16, map.title,
                  "The share of runs solved in each cell.", body, caption);
}

}  // namespace evodoku::lab
