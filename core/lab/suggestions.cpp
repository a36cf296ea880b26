#include "lab/suggestions.hpp"

#include <algorithm>

#include "genome/scripted.hpp"

namespace evodoku::lab {
namespace {

bool works(const Setting& setting, std::uint64_t value, const Plan& plan) {
  Settings settings = plan.settings;
  setting.field.set(settings, value);
  return !check_settings(settings, plan.size()) && can_run(plan.script, settings);
}

}  // namespace

Factor suggested_factor(const Setting& setting, const Plan& plan) {
  std::vector<std::uint64_t> values;
  if (setting.kind == SettingKind::choice) {
    for (std::uint64_t value = 0; value < setting.choices.size(); ++value) values.push_back(value);
  } else if (setting.kind == SettingKind::rate) {
    for (const std::uint32_t percent : {10, 25, 50, 75, 100})
      values.push_back(Rate::percent(percent).millionths);
  } else {
    const std::uint64_t now = setting.field.get(plan.settings);
    const std::uint64_t middle = now == 0 ? 100 : now;
    for (const std::uint64_t value : {now == 0 ? 0 : now / 10, middle / 3, middle, middle * 3})
      values.push_back(std::clamp(value, setting.min, setting.max));
  }

  Factor factor = {&setting};
  for (const std::uint64_t value : values) {
    if (works(setting, value, plan) && (factor.values.empty() || factor.values.back() != value))
      factor.values.push_back(value);
  }
  return factor;
}

void refit_factors(Plan& plan) {
  mend_settings(plan.settings, plan.size());
  for (Factor& factor : plan.factors) {
    const auto still_works = [&](std::uint64_t value) {
      return works(*factor.setting, value, plan);
    };
    if (factor.setting->kind == SettingKind::choice &&
        !std::ranges::all_of(factor.values, still_works))
      factor = suggested_factor(*factor.setting, plan);
  }
}

}  // namespace evodoku::lab
