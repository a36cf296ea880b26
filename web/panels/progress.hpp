#pragma once

#include "app/app.hpp"

namespace evodoku {

/// The counters, the fitness chart and the diversity chart.
void progress_card(App& app, ui::Column& column);

}  // namespace evodoku
