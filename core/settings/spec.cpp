#include "settings/spec.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "problem/catalogue.hpp"
#include "problem/scripted_settings.hpp"
#include "settings/remarks.hpp"

namespace evodoku {

Result<std::uint64_t> parse_seed(std::string_view text) {
  const std::optional<std::uint64_t> seed = parse_count(text);
  if (seed && *seed <= kLargestSeed) return *seed;
  return Error{"seed must be a whole number from 0 to " + with_commas(kLargestSeed) + ", not " +
               quote(text) + "."};
}

Failure check_edit(const Settings& settings, const Assignment& change, const Problem& problem) {
  Settings after = settings;
  change.apply_to(after);
  if (Failure failure = check_settings(after, problem)) return failure;
  if (change.setting->live && can_continue(problem.table(), settings, after)) return std::nullopt;
  return Error{std::string(change.setting->key) + " cannot become " +
               value_text(*change.setting, change.value) + " during a run."};
}

std::vector<Error> drop_impossible_edits(RunSpec& spec) {
  std::ranges::stable_sort(spec.edits, {}, &Edit::generation);
  const std::vector<Edit> edits = std::exchange(spec.edits, {});

  std::vector<Error> errors;
  Settings in_force = spec.settings;
  for (auto first = edits.begin(); first != edits.end();) {
    const auto group = std::ranges::equal_range(edits, first->generation, {}, &Edit::generation);
    // One generation's edits are made at once, so one may need another that follows it.
    Settings after = in_force;
    for (const Edit& edit : group) {
      if (edit.change.setting->live) edit.change.apply_to(after);
    }
    const bool fit_together =
        !check_settings(after, *spec.problem) && can_continue(spec.table(), in_force, after);
    for (const Edit& edit : group) {
      const Failure failure = fit_together && edit.change.setting->live
                                  ? std::nullopt
                                  : check_edit(in_force, edit.change, *spec.problem);
      if (failure) {
        errors.push_back(
            {"In generation " + with_commas(edit.generation) + ": " + failure->message});
      } else {
        edit.change.apply_to(in_force);
        spec.edits.push_back(edit);
      }
    }
    first = group.end();
  }
  return errors;
}

Result<Overrides> parse_overrides(
    const SettingsTable& table, std::string_view preset, std::string_view seed,
    const std::vector<std::pair<std::string, std::string>>& settings) {
  Overrides overrides;
  if (!preset.empty()) {
    const Result<const Preset*> found = table.find_preset(preset);
    if (!found) return found.error();
    overrides.preset = *found;
  }
  if (!seed.empty()) {
    const Result<std::uint64_t> number = parse_seed(seed);
    if (!number) return number.error();
    overrides.seed = *number;
  }
  for (const auto& [key, value] : settings) {
    const Result<Assignment> change = parse_assignment(table, key, value);
    if (!change) return change.error();
    overrides.settings.push_back(*change);
  }
  return overrides;
}

Failure check_elite(const Settings& settings, const Assignment& asked) {
  if (asked.setting->key != "elite" || !asked.setting->applies(settings) ||
      settings.elite <= settings.population)
    return std::nullopt;
  return Error{"elite " + with_commas(settings.elite) + " is more than the population of " +
               with_commas(settings.population) + ". Lower it, or raise the population."};
}

Result<RunSpec> with_overrides(RunSpec spec, const Overrides& overrides,
                               std::vector<std::string>& warnings) {
  if (overrides.preset != nullptr) {
    spec.preset = overrides.preset;
    spec.settings = spec.preset_values();
    spec.edits.clear();
  }
  if (!overrides.script.empty()) {
    spec.script = spec.problem->bound(overrides.script);
    if (const Failure failure = spec.script.failure()) return *failure;
    use_script(spec.settings, spec.script, spec.preset_values());
  }
  spec.seed = overrides.seed.value_or(spec.seed);
  for (const Assignment& change : overrides.settings) change.apply_to(spec.settings);

  if (!is_puzzle(spec.problem->kind())) {
    // Coding reals in bits takes other operators, so those that nobody named give way.
    Settings fitted = spec.settings;
    mend_settings(fitted, *spec.problem);
    spec.settings.crossover = fitted.crossover;
    spec.settings.mutation = fitted.mutation;
    for (const Assignment& change : overrides.settings) change.apply_to(spec.settings);
  }
  if (Failure failure = check_settings(spec.settings, *spec.problem)) return *failure;
  if (const std::vector<Error> errors = drop_impossible_edits(spec); !errors.empty())
    return errors.front();
  for (const auto& [setting, value] : overrides.settings) {
    if (!setting->applies(spec.settings) && !setting->for_scripts)
      warnings.push_back(std::string(setting->key) + " " + setting->why_idle(spec.settings) + ".");
  }
  if (overrides.preset != nullptr && spec.settings.has_own_loop())
    warnings.emplace_back(
        "The script's evolve is the loop, whatever the preset. For the preset's own, set loop to "
        "engine.");
  for (std::string& remark : remarks_on(spec, overrides.settings))
    warnings.push_back(std::move(remark));
  return spec;
}

}  // namespace evodoku
