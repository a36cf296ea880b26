#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/app.hpp"

// How a link becomes the user's run, and the link that stands for a run.

namespace evodoku {

/// A built-in puzzle, evolving slowly enough to watch, or else paused half way.
Link first_visit(bool reduced_motion);

/// An empty name leaves the inspector as it is.
void open_inspector(App& app, const std::string& name, std::vector<std::string>& warnings);
void open_run(App& app, Link link, std::vector<std::string> warnings = {});

Link current_link(const Desk& desk);
/// To the user's own run, whatever is on screen.
std::string home_link(const App& app);

/// From the clock, and short enough to read out to a class.
std::uint64_t another_seed(std::uint64_t current);

}  // namespace evodoku
