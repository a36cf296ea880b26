#pragma once

#include <span>
#include <string_view>

#include "base/result.hpp"
#include "genome/settings.hpp"

namespace evodoku {

struct Preset {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  /// For a grid of this size, as of an engine revision.
  Settings (*values)(int size, int revision);
  /// Whether its source reports the block GA's cost in place of the score.
  bool shows_cost = false;
  int since = kFirstRevision;

  /// Today's values.
  Settings settings(int size) const { return values(size, kEngineRevision); }
};

std::span<const Preset> presets();
const Preset& default_preset();
Result<const Preset*> find_preset(std::string_view name);

}  // namespace evodoku
