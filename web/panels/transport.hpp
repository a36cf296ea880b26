#pragma once

#include <cstdint>
#include <string_view>

#include "app/app.hpp"

namespace evodoku {

/// A set run has no Solve, no new seed and no offers: whoever set it says what to make of its
/// ending.
enum class Freedom : std::uint8_t { own_run, set_run };

// Each takes what it needs from the left of the row, or all of it if `fill` is set.

/// Solve, and Watch it evolve.
void main_actions(App& app, ui::Rect& row, bool fill);
/// Run, step, reset and new seed. If `only` names one by its key, the others are keys alone.
void transport(App& app, ui::Rect& row, Freedom freedom, bool fill, std::string_view only = {});
/// Nothing unless a run has been started again, or has lost a change.
void undo_row(App& app, ui::Column& column);

void speed_slider(App& app, ui::Rect row);

}  // namespace evodoku
