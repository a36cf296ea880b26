#pragma once

#include "app/app.hpp"

namespace evodoku {

/// The counters, the fitness chart and the diversity chart. Dragging on a chart travels in time.
void progress_charts(App& app, ui::Column& column);

}  // namespace evodoku
