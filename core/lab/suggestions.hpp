#pragma once

#include "lab/plan.hpp"

// Starting values for someone who is putting a plan together.

namespace evodoku::lab {

/// Every choice that fits the plan's settings, or a few numbers around the present one.
Factor suggested_factor(const Setting& setting, const Plan& plan);

/// After a change of encoding: operators that no longer fit give way to ones that do.
void refit_factors(Plan& plan);

}  // namespace evodoku::lab
