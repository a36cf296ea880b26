#pragma once

#include <string>
#include <string_view>

#include "app/app.hpp"

// How puzzles and links come into the app, and the link that stands for it.

namespace evodoku {

/// A built-in puzzle, evolving slowly enough to watch.
Link first_visit(bool reduced_motion);

/// On an error nothing changes.
Problem open_run_link(App& app, std::string_view text);
/// A link or a puzzle, as pasted. On an error nothing changes.
Problem open_text(App& app, std::string_view text);
void open_puzzle(App& app, const Puzzle& puzzle, std::string title);

/// The run in Evolve.
Link current_link(const App& app);

}  // namespace evodoku
