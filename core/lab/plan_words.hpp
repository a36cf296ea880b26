#pragma once

#include <string>
#include <vector>

#include "lab/plan.hpp"

// What a plan runs, for its reader.

namespace evodoku::lab {

/// Where settings depart from their preset's: "population 30".
std::vector<std::string> changed_settings(const Preset& preset, const Settings& settings,
                                          const Plan& plan);

/// Its own, or else one made of what it compares.
std::string title_of(const Plan& plan);
/// "the Textbook preset, with population 30".
std::string base_in_words(const Plan& plan);
/// Likewise for a case with a preset, and else its changes.
std::string case_in_words(const Case& of, const Plan& plan);

struct Listing {
  /// Which configurations run which of its functions.
  std::string users;
  Script script;
};

/// One for each script that some configuration runs.
std::vector<Listing> listings_of(const Plan& plan);

/// The name in curly quotes.
std::string named(const std::string& name);
/// Up to three such names, or two and how many others there are.
std::string some_of(const std::vector<std::string>& names);

}  // namespace evodoku::lab
