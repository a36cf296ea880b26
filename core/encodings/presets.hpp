#pragma once

#include <string_view>

#include "encodings/representation.hpp"

// The presets of every problem with one of the textbook's genomes.

namespace evodoku {

SettingsTable standard_table(OwnSettings own);

/// The table of a problem that has no settings of its own, such as `table_of<settings_of_bits>`.
template <OwnSettings (*kSettings)()>
const SettingsTable& table_of() {
  static const SettingsTable table = standard_table(kSettings());
  return table;
}

/// For a genome of this length. With no target, no preset restarts: a run ends when it stalls.
Settings standard_preset(std::string_view name, int length, std::string_view crossover,
                         std::string_view mutation, bool has_target);

/// Gives each child so many moves of local search, and the run a budget that lasts a few seconds if
/// a move takes about this long.
void allow_moves(Settings& settings, int moves, int nanoseconds_each);

}  // namespace evodoku
