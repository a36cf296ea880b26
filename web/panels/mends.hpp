#pragma once

#include <string>

#include "app/app.hpp"
#include "ui/grid_view.hpp"

// For a puzzle with no solution: the givens without which it would have one.

namespace evodoku {

void ring_mends(const App& app, ui::GridLook& look);
/// Empty unless the puzzle has no solution.
std::string mends_in_words(const App& app);

}  // namespace evodoku
