#include "settings/short_form.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "settings/migration.hpp"
#include "settings/remarks.hpp"

namespace evodoku {

std::string write_short_form(const RunSpec& spec) {
  Settings base = spec.preset_values();
  for (const Assignment& former : former_values(spec.table(), Versions().revision))
    former.apply_to(base);
  std::string text(spec.preset->name);
  for (const Setting& setting : spec.table()) {
    if (setting.applies(spec.settings) && setting.get(spec.settings) != setting.get(base))
      text.append(",").append(setting.key).append(":").append(value_text(setting, spec.settings));
  }
  return text;
}

Result<RunSpec> parse_short_form(std::string_view text, const RunSpec& beside,
                                 std::vector<std::string>& warnings) {
  const std::vector<std::string_view> parts = split(text, ',');
  std::vector<std::pair<std::string, std::string>> changes;
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::vector<std::string_view> pair = split(part, ':');
    changes.emplace_back(pair[0], pair.size() == 2 ? pair[1] : "");
  }
  const Result<Overrides> overrides = parse_overrides(beside.table(), parts[0], "", changes);
  if (!overrides) return overrides.error();

  Result<RunSpec> spec = with_overrides(beside, *overrides, warnings);
  if (!spec) return spec;
  // They are shown beside its settings. As warnings they would seem to be about the link's own run.
  for (const std::string& remark : remarks_on(*spec, overrides->settings))
    std::erase(warnings, remark);
  for (const Assignment& former : former_values(spec->table(), Versions().revision)) {
    if (former.setting->applies(spec->settings) &&
        std::ranges::count(overrides->settings, former.setting, &Assignment::setting) == 0)
      former.apply_to(spec->settings);
  }
  return spec;
}

}  // namespace evodoku
