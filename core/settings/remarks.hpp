#pragma once

#include <span>
#include <string>
#include <vector>

#include "settings/spec.hpp"

// Where one setting keeps another from doing what it says, as when there are more elite than
// individuals. Such a run goes ahead, since released links have them, but never in silence.

namespace evodoku {

/// With the values that are in force: what to show, where `settings` is what was asked for.
Settings as_shown(const SettingsTable& table, Settings settings);

/// The settings that apply in `to`, and are shown with another value than in `from`.
std::vector<Assignment> changes_from(const SettingsTable& table, const Settings& from,
                                     const Settings& to);
/// From its preset.
inline std::vector<Assignment> changes_in(const RunSpec& spec) {
  return changes_from(spec.table(), spec.preset_values(), spec.settings);
}

/// "Population 500".
std::string change_in_words(const Assignment& change);

/// A sentence on what becomes of this setting, or nothing if it does just what it says.
std::string remark_on(const Setting& setting, const Settings& settings);

/// Those on each count that cannot be met, and on any other setting that is among `asked`.
std::vector<std::string> remarks_on(const SettingsTable& table, const Settings& settings,
                                    std::span<const Assignment> asked = {});
/// The same at the start of a run and after each generation's edits.
std::vector<std::string> remarks_on(const RunSpec& spec, std::span<const Assignment> asked = {});

}  // namespace evodoku
