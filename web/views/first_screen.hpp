#pragma once

#include "app/app.hpp"
#include "panels/board.hpp"

namespace evodoku {

/// What a first visit shows: evolution at work, the way to one's own puzzle, and other problems.
/// Returns whether the visitor wants the inspectors and settings.
bool first_screen(App& app, const ui::Rect& area, const EditAt& edit_at);

}  // namespace evodoku
