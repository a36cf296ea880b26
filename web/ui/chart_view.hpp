#pragma once

#include <optional>

#include "charts/chart.hpp"
#include "ui/ui.hpp"

namespace evodoku::ui {

/// The title and the legend, over as many lines as they need.
void chart_heading(Ui& ui, Column& column, const Chart& chart);

struct ChartGesture {
  /// The x at which a sideways drag is, and where one ended or Enter was pressed.
  std::optional<double> dragging;
  std::optional<double> dropped;
};

/// Axes, lines, and a read-out where the pointer hovers, a tap fell or the arrow keys led.
ChartGesture chart_view(Ui& ui, const Rect& rect, const Chart& chart);

}  // namespace evodoku::ui
