#include "settings/short_form.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "settings/remarks.hpp"
#include "settings/revision.hpp"

namespace evodoku {

std::string write_short_form(const RunSpec& spec) {
  const Settings base = settings_at(*spec.preset, spec.puzzle.size(), kFirstRevision);
  std::string text(spec.preset->name);
  for (const Setting& setting : settings_table()) {
    if (setting.applies(spec.settings) &&
        setting.field.get(spec.settings) != setting.formerly.value_or(setting.field.get(base)))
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
  Result<Overrides> overrides = parse_overrides(parts[0], "", changes);
  if (!overrides) return overrides.error();
  overrides->revision = kFirstRevision;
  Result<RunSpec> spec = with_overrides(beside, *overrides, warnings);
  if (!spec) return spec;
  // They are shown beside its settings. As warnings they would seem to be about the link's own run.
  for (const std::string& remark : remarks_on(*spec, overrides->settings))
    std::erase(warnings, remark);
  keep_former_values(*spec, kFirstRevision, [&](std::string_view key) {
    return std::ranges::any_of(changes, [key](const auto& each) { return each.first == key; });
  });
  return spec;
}

}  // namespace evodoku
