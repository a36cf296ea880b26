#pragma once

#include <cstdint>
#include <string>

#include "lab/plan.hpp"

// A preset may end its runs after some generations, or when they stall. Configurations would then
// spend different amounts, so a new plan drops these limits and leaves the ending to the budget.

namespace evodoku::lab {

struct Limits {
  bool generations = false;
  bool stall = false;

  /// Adds the limit that this key of a plan sets, if it sets one.
  void add(std::string_view key);
};

/// Amounts within this ratio count as the same.
constexpr double kEqualEnough = 1.05;

/// At least.
std::uint64_t children_per_generation(const Settings& settings);

/// Takes those that could end a run before the budget out of the base and the whole cases.
void lift_limits(Plan& plan, Limits kept = {});

/// The stopping rule, if the plan reproduces a source that had one.
Limits limits_reproduced(const Plan& plan);
/// For a plan that was just edited. If it compares anything other than it did `before`, this lifts
/// the limits that it merely inherits from a preset, and does not vary or keep on purpose.
void spend_equally(Plan& plan, const Plan& before, Limits kept);

/// Empty unless a generation limit leaves some configurations less of the budget than others.
std::string unequal_budgets(const Plan& plan);

}  // namespace evodoku::lab
