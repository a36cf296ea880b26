#include "problem/settings_table.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace evodoku {

std::uint64_t Setting::get(const Settings& settings) const {
  if (field.name == nullptr) return field.get(settings);
  return (std::ranges::find(choices, settings.*field.name, &Choice::name) - choices.begin()) %
         choices.size();
}

void Setting::set(Settings& settings, std::uint64_t value) const {
  if (field.name == nullptr) return field.set(settings, value);
  settings.*field.name = choice(value).name;
}

Result<const Setting*> SettingsTable::find(std::string_view key) const {
  if (const auto found = std::ranges::find(rows, key, &Setting::key); found != rows.end())
    return &*found;
  std::string hint;
  for (const Setting& setting : rows) {
    if (is_near_miss(key, setting.key)) hint = " Did you mean " + std::string(setting.key) + "?";
  }
  return Error{"There is no setting called " + quote(key) + "." + hint};
}

Result<const Preset*> SettingsTable::find_preset(std::string_view name) const {
  if (const auto found = std::ranges::find(presets, name, &Preset::name); found != presets.end())
    return &*found;
  std::vector<std::string> names;
  names.reserve(presets.size());
  for (const Preset& each : presets) names.emplace_back(each.name);
  return Error{"preset must be " + list_in_words(names, "or") + ", not " + quote(name) + "."};
}

}  // namespace evodoku
