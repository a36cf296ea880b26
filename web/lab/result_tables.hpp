#pragma once

#include "app/app.hpp"
#include "lab/study.hpp"

namespace evodoku {

/// A press on a cell lists its runs.
void heat_map_view(App& app, ui::Column& column, const lab::HeatMap& map);
/// Each row has a switch for its line in the charts, and a button that lists its runs.
void summary_view(App& app, ui::Column& column, Study& study, bool spread);

/// A configuration's runs, any of which opens in Evolve.
Dialog runs_dialog(int configuration, int puzzle);

}  // namespace evodoku
