#pragma once

#include "lab/plan.hpp"

// Starting values for someone who is putting a plan together.

namespace evodoku::lab {

/// Every choice that fits the plan's settings, or a few numbers around the present one.
Factor suggested_factor(const Setting& setting, const Plan& plan);

/// After a change of encoding: operators that no longer fit give way to ones that do.
void refit_factors(Plan& plan);

/// Whether every case of the plan can run with this value.
bool works(const Setting& setting, std::uint64_t value, const Plan& plan);

/// For the case that is the base settings.
std::string starting_name(const Plan& plan);
/// Every individual is drawn afresh and judged as it is, whatever the base and the factors are.
Case random_search(const SettingsTable& table);
// A run's settings and code, as the base or as a case. The budget takes the place of its limits.
void take_run(Plan& plan, const RunSpec& run);
Case case_of_run(std::string name, const RunSpec& run);
/// Where the new one lacks a function that was in use, the preset's operator returns.
void replace_script(Plan& plan, const Script& old, const Script& now);
/// Adds a case beside the base settings, and drops the varied values that it cannot use. Returns a
/// sentence for each setting that lost some.
std::vector<std::string> add_rival(Plan& plan, Case rival);

}  // namespace evodoku::lab
