#pragma once

#include <span>

#include "script/script.hpp"
#include "settings/presets.hpp"
#include "settings/setting_values.hpp"

// A link gives the same run for good. So nothing that a released link can name ever changes:
//
//   - an operator that behaves differently gets a new name;
//   - a preset that is tuned keeps its old values for links of older revisions;
//   - a new setting's default in `Settings` is the value that leaves older runs as they were.
//
// Each such addition says since which engine revision it exists.

namespace evodoku {

/// What a preset means in a link of this revision. A preset that came later is as it first was.
Settings settings_at(const Preset& preset, int size, int revision,
                     std::span<const Setting> table = settings_table());

/// The oldest revision whose links can make this change.
int revision_of(const Assignment& change);
inline int revision_of(const Script& script) { return script.empty() ? kFirstRevision : 3; }
/// The oldest revision whose links mean this value, if only by leaving the setting out. Links are
/// written for the oldest that will do, so a run's link never changes either.
int revision_of_value(const Setting& setting, const Settings& settings);

}  // namespace evodoku
