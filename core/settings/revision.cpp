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
  return value == setting.field.get(Settings{}) ? kFirstRevision : revision_of({&setting, value});
}

}  // namespace evodoku
