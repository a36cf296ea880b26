#pragma once

#include <vector>

#include "problem/settings_table.hpp"

namespace evodoku {

/// What a kind of problem adds to the settings that all have.
struct OwnSettings {
  /// These come before all others.
  std::vector<Setting> first{};
  /// The first of each is `none`.
  std::vector<Choice> crossovers{};
  std::vector<Choice> mutations{};
  /// These follow the mutation's rates, and include `local-search`.
  std::vector<Setting> later{};
  /// Whether a child is repaired or searched from.
  bool (*improves)(const Settings&) = [](const Settings& s) {
    return s.repair || s.local_search > 0;
  };
};

std::vector<Setting> with_common_settings(const OwnSettings& own);

/// Whether selection or replacement asks by how much one fitness exceeds another.
bool weighs_fitness(const Settings& settings);

}  // namespace evodoku
