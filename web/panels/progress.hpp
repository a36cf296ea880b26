#pragma once

#include "app/app.hpp"

// Dragging along either chart travels in time.

namespace evodoku {

/// With its legend, in about this height.
void fitness_curve(App& app, ui::Column& column, float height);

/// The counters and the diversity chart.
void progress_charts(App& app, ui::Column& column);

}  // namespace evodoku
