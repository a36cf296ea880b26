#pragma once

#include <string>
#include <vector>

#include "lab/plan.hpp"

// Where a plan can be run, but its settings will not compare what they seem to.

namespace evodoku::lab {

/// Empty unless a generation limit leaves some configurations less of the budget than others.
std::string unequal_budgets(const Plan& plan);
/// A sentence for each factor or changed setting that changes nothing.
std::vector<std::string> idle_settings(const Plan& plan);

}  // namespace evodoku::lab
