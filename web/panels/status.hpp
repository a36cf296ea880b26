#pragma once

#include <string_view>

#include "app/app.hpp"
#include "panels/transport.hpp"

namespace evodoku {

/// Where the run stands in words, and what could be done about it. `filler` is added where it takes
/// no more room.
void status_line(App& app, ui::Column& column, Freedom freedom, std::string_view filler);
/// What it took in the last frame.
float status_height(ui::Ui& ui);

}  // namespace evodoku
