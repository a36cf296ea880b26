#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"

// How puzzles and links come into Evolve, and the link that stands for its run.

namespace evodoku {

/// A built-in puzzle, evolving slowly enough to watch.
Link first_visit(bool reduced_motion);

/// On an error nothing changes.
Failure open_run_link(App& app, std::string_view text);
void open_run(App& app, Link link, std::vector<std::string> warnings = {});
void open_puzzle(App& app, const Puzzle& puzzle, std::string_view title,
                 std::vector<std::string> warnings = {});

Link current_link(const App& app);

/// From the clock, and short enough to read out to a class.
std::uint64_t another_seed(std::uint64_t current);

}  // namespace evodoku
