#pragma once

#include <string>
#include <vector>

#include "lab/plan.hpp"

// Where a plan can be run, but its settings will not compare what they seem to.

namespace evodoku::lab {

/// A sentence for each way in which a configuration is not what its name suggests.
std::vector<std::string> misleading_names(const Plan& plan);
/// For the first few settings that cannot be met, such as more elite than grids.
std::vector<std::string> unmet_settings(const Plan& plan);
/// A sentence for each factor or changed setting that changes nothing.
std::vector<std::string> idle_settings(const Plan& plan);

}  // namespace evodoku::lab
