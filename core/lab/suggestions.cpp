#include "lab/suggestions.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "lab/limits.hpp"
#include "lab/plan_link.hpp"
#include "lab/plan_words.hpp"
#include "problem/scripted_settings.hpp"
#include "settings/unlimited.hpp"

namespace evodoku::lab {
namespace {

bool works_in(const Case& each, const Assignment& level, const Plan& plan) {
  if (each.control) return true;
  Settings settings = settings_of(each, plan);
  level.apply_to(settings);
  // Outside Sudoku, the operators give way to the encoding.
  if (!plan.has_puzzles() && level.setting->key == "encoding")
    mend_settings(settings, *plan.problem());
  return !check_settings(settings, *plan.problem()) &&
         can_run(each.script.empty() ? plan.script : each.script, settings);
}

}  // namespace

bool works(const Setting& setting, std::uint64_t value, const Plan& plan) {
  const auto fits_case = [&](const Case& each) { return works_in(each, {&setting, value}, plan); };
  return plan.cases.empty() ? fits_case({}) : std::ranges::all_of(plan.cases, fits_case);
}

Factor suggested_factor(const Setting& setting, const Plan& plan) {
  std::vector<std::uint64_t> values;
  if (setting.kind == SettingKind::choice) {
    for (std::uint64_t value = 0; value < setting.choices.size(); ++value) values.push_back(value);
  } else if (setting.kind == SettingKind::rate) {
    for (const std::uint32_t percent : {10, 25, 50, 75, 100})
      values.push_back(Rate::percent(percent).millionths);
  } else {
    const std::uint64_t now = setting.get(plan.settings);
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
  mend_settings(plan.settings, *plan.problem());
  for (Factor& factor : plan.factors) {
    const auto still_works = [&](std::uint64_t value) {
      return works(*factor.setting, value, plan);
    };
    if (factor.setting->kind == SettingKind::choice &&
        !std::ranges::all_of(factor.values, still_works))
      factor = suggested_factor(*factor.setting, plan);
  }
}

std::string starting_name(const Plan& plan) {
  // Lifted limits do not make it another algorithm.
  const Settings own = plan.values_of(*plan.preset);
  Settings limited = plan.settings;
  if (limited.max_generations == 0) limited.max_generations = own.max_generations;
  if (limited.stall == without_limits(own).stall) limited.stall = own.stall;
  return is_scripted(limited) || changed_settings(*plan.preset, limited, plan).empty()
             ? name_of(*plan.preset, limited)
             : "Starting point";
}

Case random_search(const SettingsTable& table) {
  Case made = {.name = "Random search", .control = true};
  for (const Setting& setting : table) {
    constexpr std::string_view kValues =
        "loop=engine,creation=random,start=digits,deal=any,propagation=none,selection=random,"
        "crossover=none,"
        "mutation=scramble,mutation-rate=1,repair=off,local-search=0";
    for (const std::string_view pair : split(kValues, ',')) {
      if (split(pair, '=')[0] == setting.key)
        made.changes.push_back(*parse_assignment(setting, split(pair, '=')[1]));
    }
  }
  return made;
}

void take_run(Plan& plan, const RunSpec& run) {
  use_settings(plan, *run.preset, without_limits(run.settings));
  plan.script = run.script;
}

Case case_of_run(std::string name, const RunSpec& run) {
  Case made = whole_case(run.table(), std::move(name), *run.preset, without_limits(run.settings));
  if (is_scripted(run.settings)) made.script = run.script;
  return made;
}

void replace_script(Plan& plan, const Script& old, const Script& now) {
  const auto hand_over = [&](Settings& settings, const Preset& preset) {
    if (!can_run(now, settings)) use_script(settings, now, plan.values_of(preset));
  };
  if (plan.script == old) {
    plan.script = now;
    hand_over(plan.settings, *plan.preset);
  }
  for (Case& each : plan.cases) {
    if (each.script != old) continue;
    each.script = now;
    if (each.preset == nullptr) continue;
    Settings settings = settings_of(each, plan);
    hand_over(settings, *each.preset);
    each.changes = whole_case(plan.table(), "", *each.preset, settings).changes;
  }
}

std::vector<std::string> add_rival(Plan& plan, Case rival) {
  if (plan.cases.empty()) add_case(plan, {starting_name(plan)});
  add_case(plan, std::move(rival));
  const Case& added = plan.cases.back();

  std::vector<std::string> sentences;
  for (Factor& factor : plan.factors) {
    const Setting& setting = *factor.setting;
    std::vector<std::string> dropped;
    std::erase_if(factor.values, [&](std::uint64_t value) {
      if (works_in(added, {&setting, value}, plan)) return false;
      dropped.push_back(value_text(setting, value));
      return true;
    });
    if (dropped.empty()) continue;
    if (factor.values.size() == 1) factor.values.clear();
    const std::string key(setting.key);
    sentences.push_back(quote(added.name) + " cannot use " + key + " " +
                        list_in_words(dropped, "or") +
                        (factor.values.empty() ? ", so " + key + " is no longer varied."
                         : dropped.size() == 1 ? ", so that is left out."
                                               : ", so those are left out."));
  }
  std::erase_if(plan.factors, [](const Factor& factor) { return factor.values.empty(); });
  return sentences;
}

}  // namespace evodoku::lab
