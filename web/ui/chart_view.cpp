#include "ui/chart_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "ui/dialog.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku::ui {
namespace {

struct Plot {
  const Chart& chart;
  Rect area;

  float x_of(double x) const { return area.x + area.w * static_cast<float>(chart.x.share_of(x)); }
  float y_of(double y) const {
    return area.bottom() - area.h * static_cast<float>(chart.y.share_of(y));
  }
  Point at(const ChartPoint& point) const { return {x_of(point.x), y_of(point.y)}; }
};

void stroke(const Ui& ui, std::span<const Point> points, const Series& series) {
  const Colour colour = series_colour(ui.theme, series.colour);
  switch (series.stroke) {
      // An earlier run is broad, so that it still shows where a later one runs along it.
    case Stroke::bold:
      ui.paint.line(points, colour, series.colour == Series::kGhost ? 6 : 2.25F);
      break;
    case Stroke::plain: ui.paint.line(points, colour, 1.25F); break;
    case Stroke::dashed:
      ui.paint.dashes(points, colour, series.colour < 0 ? 1.25F : 2, 6, 3);
      break;
    case Stroke::dotted: ui.paint.dashes(points, colour, 2, 2, 3); break;
  }
}

void draw_mark(const Ui& ui, float x, float bottom) {
  ui.paint.polygon(std::array{Point{x, bottom - 7}, Point{x + 4, bottom}, Point{x - 4, bottom}},
                   ui.theme.muted);
}

void draw_flag(const Ui& ui, float x, float top, float bottom) {
  const Colour colour = flag_colour(ui.theme);
  ui.paint.fill({x, top, 1, bottom - top}, colour);
  ui.paint.polygon(std::array{Point{x, top}, Point{x + 7, top + 3.5F}, Point{x, top + 7}}, colour);
}

std::vector<Tick> levels_of(const Axis& y, float height) {
  std::vector<Tick> levels = ticks_of(y, std::max(3, static_cast<int>(height / 28)));
  // A low chart may have no round number in it.
  if (levels.size() < 2) levels = {{y.min, y.text_of(y.min)}, {y.max, y.text_of(y.max)}};
  return levels;
}

void draw_axes(const Ui& ui, const Plot& plot, const Rect& rect) {
  const auto& [chart, area] = plot;
  for (const Tick& tick : levels_of(chart.y, area.h)) {
    const float y = plot.y_of(tick.value);
    ui.paint.fill({area.x, y, area.w, 1}, ui.theme.hairline.faded(0.7F));
    ui.paint.text({rect.x - 4, y - 9, area.x - rect.x - 2, 18}, tick.label, Type::small,
                  ui.theme.muted, Align::right);
  }
  ui.paint.fill({area.x, area.bottom(), area.w, 1}, ui.theme.outline);

  Rect labels = {area.x, area.bottom() + 4, rect.right() - area.x, 18};
  const float title_width = ui.paint.width(chart.x.title, Type::small);
  ui.paint.text(labels.cut_right(title_width, 6), chart.x.title, Type::small, ui.theme.muted);
  for (const Tick& tick : ticks_of(chart.x, static_cast<int>(area.w / 56) + 1)) {
    const float x = plot.x_of(tick.value);
    const float width = ui.paint.width(tick.label, Type::small);
    ui.paint.fill({x, area.bottom(), 1, 4}, ui.theme.outline);
    if (x + width / 2 < labels.right())
      ui.paint.text({x - width / 2, labels.y, width, labels.h}, tick.label, Type::small,
                    ui.theme.muted);
  }

  if (chart.goal) {
    const float y = ui.paint.snap(plot.y_of(*chart.goal)) + 0.5F;
    ui.paint.dashes(std::array{Point{area.x, y}, Point{area.right(), y}}, ui.theme.accent, 1, 2, 3);
    ui.paint.text({area.x + 4, y - 19, area.w, 18}, chart.goal_name, Type::small, ui.theme.accent);
  }
}

void draw_series(const Ui& ui, const Plot& plot, const Series& series) {
  const Colour colour = series_colour(ui.theme, series.colour);
  std::vector<Point> points;
  points.reserve(series.points.size());
  for (const ChartPoint& point : series.points) points.push_back(plot.at(point));
  for (std::size_t i = 1; i < series.low.size(); ++i) {
    const float left = points[i - 1].x;
    const float right = points[i].x;
    ui.paint.polygon(
        std::array{Point{left, plot.y_of(series.high[i - 1])},
                   Point{right, plot.y_of(series.high[i])}, Point{right, plot.y_of(series.low[i])},
                   Point{left, plot.y_of(series.low[i - 1])}},
        colour.faded(0.14F), false);
  }
  stroke(ui, points, series);
  if (points.size() == 1 || (!points.empty() && series.stroke == Stroke::bold))
    ui.paint.disc(points.back(), 3.5F, colour);
}

void draw_readout(Ui& ui, const Plot& plot, double x) {
  const Chart& chart = plot.chart;
  std::optional<double> at;
  for (const Series& series : chart.series) {
    if (series.points.empty()) continue;
    const double nearest = nearest_point(series, x).x;
    if (!at || std::abs(nearest - x) < std::abs(*at - x)) at = nearest;
  }
  if (!at) return;
  ui.paint.fill({plot.x_of(*at), plot.area.y, 1, plot.area.h}, ui.theme.outline);
  const auto x_text = [&](double value) { return chart.x.text_of(std::round(value)); };
  std::vector<std::string> lines = {chart.x.title + " " + x_text(*at)};
  for (const Series& series : chart.series) {
    if (series.points.empty()) continue;
    const ChartPoint& point = nearest_point(series, *at);
    ui.paint.disc(plot.at(point), 3.5F, series_colour(ui.theme, series.colour));
    // Lines need not have their points in the same places.
    lines.push_back((chart.series.size() > 1 ? series.name : chart.y.title) + ": " +
                    chart.y.text_of(point.y) +
                    (x_text(point.x) == x_text(*at) ? "" : " at " + x_text(point.x)));
  }

  float width = 0;
  for (const std::string& line : lines)
    width = std::max(width, ui.paint.width(line, Type::small_strong) + 20);
  width = std::min(width, plot.area.w);
  const float height = line_height(Type::small) * static_cast<float>(lines.size()) + 12;
  const float line_x = plot.x_of(*at);
  const float beside = line_x < plot.area.centre().x ? line_x + 12 : line_x - 12 - width;
  const Rect box = {std::max(plot.area.x, std::min(beside, plot.area.right() - width)),
                    std::min(plot.area.bottom(), ui.screen().h) - 4 - height, width, height};
  draw_surface(ui, box);
  Rect inside = box.inset(10, 6);
  for (const std::string& line : lines) {
    label(ui, inside.cut_top(line_height(Type::small)), line,
          &line == lines.data() ? Type::small_strong : Type::small, ui.theme.ink);
  }
}

}  // namespace

void chart_heading(Ui& ui, Column& column, const Chart& chart) {
  constexpr float kSample = 18;
  Rect row = column.row(22);
  heading(ui, row.cut_left(std::min(row.w, ui.paint.width(chart.title, Type::strong)), 16),
          chart.title);
  const auto entry = [&](const std::string& name) {
    const float width = std::min(column.w, kSample + 5 + ui.paint.width(name, Type::small));
    if (width > row.w) row = column.row(20);
    Rect rect = row.cut_left(width, 12);
    const Rect sample = rect.cut_left(kSample, 5);
    label(ui, rect, name, Type::small, ui.theme.muted);
    return sample;
  };
  for (const Series& series : chart.series) {
    const Rect sample = entry(series.name);
    stroke(ui,
           std::array{Point{sample.x, sample.centre().y}, Point{sample.right(), sample.centre().y}},
           series);
  }
  if (!chart.marks.empty() && !chart.marks_name.empty()) {
    const Point centre = entry(chart.marks_name).centre();
    draw_mark(ui, centre.x + 4, centre.y + 4);
  }
  if (!chart.flags.empty() && !chart.flags_name.empty()) {
    const Point centre = entry(chart.flags_name).centre();
    draw_flag(ui, centre.x, centre.y - 7, centre.y + 7);
  }
}

ChartGesture chart_view(Ui& ui, const Rect& rect, const Chart& chart) {
  const float top = chart.goal == chart.y.max && !chart.goal_name.empty() ? 22 : 10;
  float left = 40;
  for (const Tick& tick : levels_of(chart.y, rect.h - top - 22))
    left = std::max(left, ui.paint.width(tick.label, Type::small) + 4);
  const Plot plot = {chart, {rect.x + left, rect.y + top, rect.w - left - 4, rect.h - top - 22}};
  const Response response = ui.add_control(
      {.role = "chart", .label = chart.title + " chart", .value = chart.summary, .rect = rect});
  draw_axes(ui, plot, rect);
  for (const double mark : chart.marks) {
    if (chart.marks.size() < 40)
      ui.paint.fill({plot.x_of(mark), plot.area.y, 1, plot.area.h}, ui.theme.outline.faded(0.35F));
    draw_mark(ui, plot.x_of(mark), plot.area.bottom());
  }
  for (const double flag : chart.flags)
    draw_flag(ui, plot.x_of(flag), plot.area.y, plot.area.bottom());
  for (std::size_t i = chart.series.size(); i-- > 0;) draw_series(ui, plot, chart.series[i]);

  // A tap's read-out stays, at this share of the width plus one, until a press elsewhere.
  float& pinned = ui.memory(response.id + "/pinned");
  const float pointed = std::clamp((ui.pointer().x - plot.area.x) / plot.area.w, 0.0F, 1.0F);
  if (ui.pointer_pressed() || (response.hovered && !response.held)) pinned = 0;
  if (response.clicked && !response.hovered && ui.input.activated.empty()) pinned = 1 + pointed;
  if (response.focused && ui.take_key("ArrowLeft"))
    pinned = std::max(1.0F, (pinned == 0 ? 2 : pinned) - 0.05F);
  if (response.focused && ui.take_key("ArrowRight"))
    pinned = std::clamp(pinned + 0.05F, 1.0F, 2.0F);

  ChartGesture gesture;
  const float across = std::abs(ui.pointer().x - ui.pressed_at().x);
  if (response.held && ui.pointer_down() &&
      across > std::max(kDragThreshold, std::abs(ui.pointer().y - ui.pressed_at().y)))
    ui.claim_drag(response.id);
  if (ui.owns_drag(response.id))
    (response.held ? gesture.dragging : gesture.dropped) = chart.x.value_at(pointed);
  if (response.focused && pinned > 0 && ui.take_key("Enter"))
    gesture.dropped = chart.x.value_at(pinned - 1);

  if (response.hovered || gesture.dragging) {
    draw_readout(ui, plot, chart.x.value_at(pointed));
  } else if (pinned > 0) {
    draw_readout(ui, plot, chart.x.value_at(pinned - 1));
  }
  return gesture;
}

}  // namespace evodoku::ui
