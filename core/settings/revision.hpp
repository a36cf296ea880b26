#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "script/script.hpp"
#include "settings/presets.hpp"
#include "settings/setting_values.hpp"
#include "settings/spec.hpp"

// A link gives the same run for good. So nothing that a released link can name ever changes:
//
//   - an operator that behaves differently gets a new name;
//   - a preset that is tuned keeps its old values for links of older revisions;
//   - a new setting has a value that leaves older runs as they were: its default in `Settings`, or
//     else the one that its row names as `formerly`.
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

/// Whether the setting applies at the start of the run or after any of its edits.
bool applies_in(const RunSpec& spec, const Setting& setting);
/// For a run that was read from a link of this revision: gives each later setting that applies the
/// value that it formerly had, unless `is_named` says that the link has its key.
void keep_former_values(RunSpec& spec, int revision,
                        const std::function<bool(std::string_view key)>& is_named);

}  // namespace evodoku
