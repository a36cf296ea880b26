#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/result.hpp"
#include "genome/settings.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

struct Preset {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  /// Whose idea it is, unless it is ours.
  std::string_view source;
  /// For a grid of this size, as of an engine revision.
  Settings (*values)(int size, int revision);
  /// Whether its records also give the block GA's cost.
  bool shows_cost = false;
  int since = kFirstRevision;

  /// With no more grids than there is memory for.
  Settings settings(int size, int revision = kEngineRevision) const;
};

std::span<const Preset> presets();
/// What solves a puzzle, and what is watched, where nobody has chosen.
const Preset& default_preset();
const Preset& watching_preset(int size = 9);
/// What a first script is run in.
const Preset& coding_preset();
Result<const Preset*> find_preset(std::string_view name);

/// These settings with the next kind of logic that would do something for this puzzle, if any
/// would.
std::optional<Settings> with_more_logic(const Settings& settings, const Puzzle& puzzle);

}  // namespace evodoku
