#include "settings/request.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "problem/catalogue.hpp"
#include "problem/script_keys.hpp"

namespace evodoku {
namespace {

bool has_key(const ProblemKind& kind, std::string_view key) {
  return std::ranges::count(kind.keys, key, &InstanceKey::key) > 0;
}

/// Another encoding brings operators that fit it, unless they are named too.
void refit_operators(const RunSpec& spec, Overrides& overrides,
                     std::vector<std::string>& warnings) {
  const auto is_named = [&](std::string_view key) {
    return std::ranges::any_of(overrides.settings,
                               [&](const Assignment& each) { return each.setting->key == key; });
  };
  if (!is_named("encoding")) return;
  Settings asked =
      overrides.preset != nullptr ? spec.problem->settings(*overrides.preset) : spec.settings;
  for (const Assignment& change : overrides.settings) change.apply_to(asked);
  Settings mended = asked;
  mend_settings(mended, *spec.problem);
  for (const std::string_view key : {"crossover", "mutation"}) {
    const Setting& setting = spec.table()[key];
    if (is_named(key) || setting.get(mended) == setting.get(asked)) continue;
    overrides.settings.push_back({&setting, setting.get(mended)});
    warnings.push_back(std::string(key) + " " + value_text(setting, asked) +
                       " does not fit encoding " + std::string(asked.encoding) + ". Using " +
                       value_text(setting, mended) + " instead.");
  }
}

}  // namespace

Failure check_not_foreign(std::string_view key, const ProblemKind& kind) {
  if (has_key(kind, key) || kind.table().find(key)) return std::nullopt;
  std::vector<std::string> owners;
  for (const ProblemKind* const other : problem_kinds()) {
    if (has_key(*other, key) || other->table().find(key)) owners.emplace_back(other->name);
  }
  if (owners.empty()) return std::nullopt;
  return Error{std::string(kind.name) + " has no " + std::string(key) + ". That is for " +
               list_in_words(owners) + "."};
}

Result<AnyProblem> with_instance_keys(const AnyProblem& problem, std::vector<Parameter>& keys,
                                      std::vector<std::string>& warnings) {
  std::vector<Parameter> merged = problem->parameters();
  std::vector<Parameter> given;
  for (const InstanceKey& each : problem->kind().keys) {
    std::optional<std::string> value = take(keys, each.key);
    if (!value) continue;
    given.push_back({std::string(each.key), std::move(*value)});
    // A file or a text is a whole instance, to which nothing of the old one applies.
    if (each.form == InstanceKey::Form::file || each.form == InstanceKey::Form::text)
      std::erase_if(
          merged, [](const Parameter& old) { return old.key != "problem" && old.key != "source"; });
  }
  merged.insert(merged.end(), given.begin(), given.end());
  return given.empty() ? problem : read_problem(merged, warnings);
}

Result<Link> with_keys(const Link& link, std::vector<Parameter> keys,
                       std::vector<std::string>& warnings) {
  const std::string preset = take(keys, "preset").value_or("");
  const std::string seed = take(keys, "seed").value_or("");
  const std::optional<std::string> packed = take(keys, "script");
  std::vector<std::pair<std::string, std::string>> settings;
  for (const auto& [key, value] : keys) {
    if (Failure failure = check_not_foreign(key, link.spec.problem->kind())) return *failure;
    settings.emplace_back(key, value);
  }
  Result<Overrides> overrides = parse_overrides(link.spec.table(), preset, seed, settings);
  if (!overrides) return overrides.error();
  if (packed) {
    const Result<Script> script = unpack_script(*link.spec.problem, *packed, "2");
    if (Failure failure = script ? script->objection() : script.error()) return *failure;
    overrides->script = *script;
  }
  refit_operators(link.spec, *overrides, warnings);
  return with_flags(link, *overrides, warnings);
}

Result<Link> with_flags(const Link& link, const Overrides& overrides,
                        std::vector<std::string>& warnings) {
  std::vector<std::string> own;
  Result<Link> changed = with_overrides(link, overrides, own);
  if (!changed) return changed;
  for (const Assignment& asked : overrides.settings) {
    if (Failure failure = check_elite(changed->spec.settings, asked)) return *failure;
  }
  warnings.insert(warnings.end(), own.begin(), own.end());
  return changed;
}

Result<Link> requested_run(std::string_view problem_or_link, std::vector<Parameter> keys,
                           std::vector<std::string>& warnings) {
  if (!is_link(problem_or_link)) {
    if (problem_or_link == problem_kinds()[0]->name)
      return Error{"A Sudoku needs its puzzle: give a link here, or use solve."};
    keys.push_back({"problem", std::string(problem_or_link)});
    // A problem's text may have operators too.
    if (const std::string source = value_of(keys, "source");
        !source.empty() && value_of(keys, "script").empty())
      keys.push_back({"script", source});
    const Result<AnyProblem> problem = read_problem(keys, warnings);
    return problem ? with_keys(Link(RunSpec(*problem)), std::move(keys), warnings)
                   : problem.error();
  }
  Result<Link> link = parse_link(problem_or_link, warnings);
  if (!link) return link;
  const Result<AnyProblem> problem = with_instance_keys(link->spec.problem, keys, warnings);
  if (!problem) return problem.error();
  if (std::exchange(link->spec.problem, *problem) != *problem) link->until.reset();
  link->spec.script = (*problem)->adopted(link->spec.script);
  return with_keys(*link, std::move(keys), warnings);
}

}  // namespace evodoku
