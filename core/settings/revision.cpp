#include "settings/revision.hpp"

#include <algorithm>

namespace evodoku {

Settings settings_at(const Preset& preset, int size, int revision, std::span<const Setting> table) {
  revision = std::max(revision, preset.since);
  Settings settings = preset.settings(size, revision);
  for (const Setting& setting : table) {
    if (setting.since > revision) setting.field.set(settings, setting.field.get(Settings{}));
  }
  return settings;
}

int revision_of(const Assignment& change) {
  const Setting& setting = *change.setting;
  return setting.kind == SettingKind::choice
             ? std::max(setting.since, setting.choice(change.value).since)
             : setting.since;
}

int revision_of_value(const Setting& setting, const Settings& settings) {
  const std::uint64_t value = setting.field.get(settings);
  const bool idle = setting.formerly && !setting.applies(settings);
  return idle || value == setting.unspoken() ? kFirstRevision : revision_of({&setting, value});
}

bool applies_in(const RunSpec& spec, const Setting& setting) {
  Settings settings = spec.settings;
  for (const Edit& edit : spec.edits) {
    if (setting.applies(settings)) return true;
    edit.change.apply_to(settings);
  }
  return setting.applies(settings);
}

void keep_former_values(RunSpec& spec, int revision,
                        const std::function<bool(std::string_view key)>& is_named) {
  for (const Setting& setting : settings_table()) {
    if (setting.formerly && setting.since > revision && !is_named(setting.key) &&
        applies_in(spec, setting))
      setting.field.set(spec.settings, *setting.formerly);
  }
}

}  // namespace evodoku
