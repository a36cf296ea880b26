#pragma once

#include "app/app.hpp"
#include "charts/chart.hpp"

// Dragging along either chart travels in time.

namespace evodoku {

/// Each with its legend, in about this height.
void travelling_chart(App& app, ui::Column& column, const Chart& chart, float height);
void fitness_curve(App& app, ui::Column& column, float height);

/// The counters and the diversity chart.
void progress_charts(App& app, ui::Column& column);

}  // namespace evodoku
