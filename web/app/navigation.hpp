#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "setter/order.hpp"

// How a link becomes the user's run, and the link that stands for a run.

namespace evodoku {

/// A built-in puzzle, evolving slowly enough to watch, or else paused half way.
Link first_visit(bool reduced_motion);

/// An empty name leaves the inspector as it is.
void open_inspector(App& app, const std::string& name, std::vector<std::string>& warnings);
void open_run(App& app, Link link, std::vector<std::string> warnings = {});

/// Goes to a kind of problem as the user left it, or else starts its usual instance.
void open_problem(App& app, const ProblemKind& kind);
/// Makes it the user's problem, and lets a run that was playing or had ended start on it.
void load_problem(App& app, const AnyProblem& problem);
/// Shows a puzzle being bred: slowly at first, so that it can be seen. The order must have no
/// refusal.
void open_breeding(App& app, const setter::Order& order);
void open_breeding(App& app, RunSpec spec);
constexpr int kBreedingSpeed = 5;
/// Where in storage the link to that is.
std::string storage_key_of(const ProblemKind& kind);

Link current_link(const Desk& desk);
/// To the user's own run, whatever is on screen.
std::string home_link(const App& app);

/// From the clock, and short enough to read out to a class.
std::uint64_t another_seed(std::uint64_t current);

}  // namespace evodoku
