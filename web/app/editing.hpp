#pragma once

#include <functional>
#include <string_view>

#include "app/app.hpp"

// Typing a puzzle in. Whenever the givens do not clash the session follows them, so its check is
// the live verdict and Solve needs nothing more.

namespace evodoku {

inline bool can_edit(const App& app) {
  return app.view == "evolve" && !app.classroom.locks("puzzle");
}
void begin_editing(App& app, const Puzzle& puzzle, int cursor = 0);
/// Makes a change to the sketch, and keeps it safe from a reload.
void edit(App& app, const std::function<void(Sketch&)>& change);
/// Returns to Evolve with the last puzzle that had no clash.
void end_editing(App& app);

Failure open_sketch_link(App& app, std::string_view link);
/// Goes back to a puzzle that was left half typed, if there is one.
void resume_editing(App& app);

}  // namespace evodoku
