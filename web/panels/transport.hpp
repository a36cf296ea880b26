#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Solve, play, step, reset, new seed and speed.
void transport(App& app, ui::Column& column);

/// Where the run stands, in words.
void status_line(App& app, ui::Column& column);

}  // namespace evodoku
