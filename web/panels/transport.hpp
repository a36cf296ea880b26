#pragma once

#include "app/app.hpp"
#include "ui/buttons.hpp"

// The controls of a run. Each draws nothing if a class link has hidden it.

namespace evodoku {

/// Run or Pause.
void run_button(App& app, const ui::Rect& rect, ui::Look look);
void step_button(App& app, const ui::Rect& rect);
/// Takes its place from the right of the row.
void new_seed_button(App& app, ui::Rect& row);
void speed_slider(App& app, ui::Rect row);

/// Solve, Run, Step and Reset, from the left of the row. One of the first two is the screen's main
/// action, unless it `has_other_main`.
void transport(App& app, ui::Rect& row, bool has_other_main);

/// Nothing unless a run has been started again, or has lost a change.
void undo_row(App& app, ui::Column& column);

}  // namespace evodoku
