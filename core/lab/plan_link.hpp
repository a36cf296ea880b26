#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "base/result.hpp"
#include "lab/focus.hpp"
#include "lab/plan.hpp"

// Plans as text. Links, flags and the built-in experiments share these keys; docs/lab.md lists
// them.

namespace evodoku::lab {

/// "pmx,order", "50,100" or "0..1/0.25", which is from 0 to 1 in steps of 0.25.
Result<Factor> parse_factor(const SettingsTable& table, std::string_view key,
                            std::string_view values);
std::string values_text(const Factor& factor);

/// Of a puzzle, the value of its `puzzle` key. Of another problem, its keys.
std::string instance_text(const Instance& of);

/// Sets `runs`, `seed` or `budget`.
Failure set_number(Plan& plan, std::string_view key, std::string_view text);

/// Applies all that it can, and returns what it could not. Any `puzzle`, `case` or `vary` replaces
/// the plan's list of those.
std::vector<Error> amend_plan(Plan& plan, std::vector<Parameter> parameters);

struct PlanLink {
  Plan plan;
  Focus focus;
  /// Whether it starts by itself.
  bool run = false;
  /// Whether it says nothing of a plan, and only leads to the Lab.
  bool bare = false;
};

/// Loads all that it can and adds a warning for the rest. The plan may yet fail check_plan().
Result<PlanLink> parse_plan_link(std::string_view text, std::vector<std::string>& warnings);

/// The fragment, '#' included. It spells out everything, so later defaults cannot alter it.
std::string write_plan_link(const Plan& plan, bool run);

}  // namespace evodoku::lab
