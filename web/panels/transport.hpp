#pragma once

#include <cstdint>

#include "app/app.hpp"

namespace evodoku {

/// A set run has no Solve and no new seed, and whoever set it says what to make of its ending.
enum class Freedom : std::uint8_t { own_run, set_run };

/// Solve, play, step, reset, new seed and speed.
void transport(App& app, ui::Column& column, Freedom freedom);

/// Where the run stands, in words.
void status_line(App& app, ui::Column& column, Freedom freedom);

}  // namespace evodoku
