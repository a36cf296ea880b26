#include "lab/plan.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "problem/scripted_settings.hpp"

namespace evodoku::lab {
namespace {

Failure at_most(std::uint64_t count, std::string_view noun, int limit) {
  if (count <= static_cast<std::uint64_t>(limit)) return std::nullopt;
  return Error{"The plan has " + count_of(count, noun) + "; the limit is " + with_commas(limit) +
               "."};
}

Failure check_factors(const Plan& plan) {
  if (Failure failure = at_most(plan.factors.size(), "varied setting", kMostFactors))
    return failure;
  for (const auto& [setting, values] : plan.factors) {
    const std::string key(setting->key);
    if (values.empty()) return Error{"Give " + key + " at least one value to try."};
    if (std::ranges::count(plan.factors, setting, &Factor::setting) > 1)
      return Error{key + " is varied twice. List all its values in one place."};
    if (Failure failure = at_most(values.size(), key + " value", kMostValues)) return failure;
  }
  return std::nullopt;
}

Failure check_size(const Plan& plan) {
  if (Failure failure = at_most(plan.cases.size(), "case", kMostCases)) return failure;
  if (Failure failure = at_most(plan.instances.size(), "puzzle", kMostInstances)) return failure;
  const std::uint64_t configurations = configuration_count(plan);
  if (Failure failure = at_most(configurations, "configuration", kMostConfigurations))
    return failure;
  const std::uint64_t each = plan.instances.size() * plan.runs;
  if (configurations * each > kMostTrials) {
    return Error{"The plan has " + size_in_words(plan) + "; the limit is " +
                 count_of(kMostTrials, "run") + "."};
  }
  if (each <= kMostRunsEach) return std::nullopt;
  return Error{"The plan has " + count_of(each, "run") + " of each configuration; the limit is " +
               with_commas(kMostRunsEach) + "."};
}

Failure check_instances(const Plan& plan) {
  if (plan.instances.empty()) return Error{"The plan needs at least one puzzle."};
  if (!plan.has_puzzles() && write_fragment(plan.problem()->parameters()).size() > kLongestLink / 2)
    return Error{
        "This instance is too large for the Lab, which keeps a link to it with every run. evodoku "
        "evolve can run it."};
  for (const auto& [name, problem] : plan.instances) {
    if (problem->size() == plan.problem()->size()) continue;
    return Error{"Puzzles " + quote(plan.instances.front().name) + " and " + quote(name) +
                 " differ in size, so their fitness cannot be compared. Keep to one size."};
  }
  return std::nullopt;
}

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

void add_combinations(std::vector<Configuration>& all, const Configuration& start,
                      std::span<const Factor> factors) {
  if (factors.empty()) return all.push_back(start);
  for (const std::uint64_t value : factors[0].values) {
    const Assignment change = {factors[0].setting, value};
    Configuration made = start;
    made.levels.push_back(level_name(change));
    made.name.append(made.name.empty() ? "" : ", ").append(made.levels.back());
    change.apply_to(made.settings);
    add_combinations(all, made, factors.subspan(1));
  }
}

}  // namespace

std::string level_name(const Assignment& change) {
  const std::string key(change.setting->key);
  const std::string value = value_text(*change.setting, change.value);
  if (key == "loop") return value == "script" ? "script's loop" : "built-in GA";
  if (key != "crossover" && key != "mutation") return key + " " + value;
  return value == "none" ? "no " + key : value == "script" ? "script's " + key : value;
}

std::string scripted_parts(const Settings& settings) {
  std::vector<std::string> parts;
  for (const Part part : kParts) {
    if (is_scripted(settings, part)) parts.emplace_back(to_string(part));
  }
  return parts.empty() ? "" : list_in_words(parts);
}

std::string name_of(const Preset& preset, const Settings& settings) {
  return is_scripted(settings) ? "Script's " + scripted_parts(settings) : std::string(preset.label);
}

bool is_plannable(const Setting& setting) { return setting.key != "max-evaluations"; }

std::string clean_name(std::string_view text) {
  constexpr std::size_t kLongest = 56;  // Bytes.
  std::string name;
  for (text = trim(text); !text.empty();) {
    const char32_t code = take_code_point(text);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0) || (code | 1) == 0xFFFF;
    const std::size_t before = name.size();
    append_code_point(name, control ? U' ' : code);
    if (name.size() <= kLongest) continue;
    name.resize(before);
    break;
  }
  return std::string(trim(name));
}

std::string unused_name(const std::string& name, const std::vector<std::string>& taken) {
  std::string unused = name;
  std::string stem = name;
  for (int number = 2; std::ranges::find(taken, unused) != taken.end();) {
    const std::string numbered = stem + " (" + std::to_string(number) + ")";
    if (clean_name(numbered) == numbered) {
      unused = numbered;
      ++number;
    } else {
      stem.pop_back();  // Until it is short enough, and ends on a whole character.
    }
  }
  return unused;
}

void use_settings(Plan& plan, const Preset& preset, const Settings& settings) {
  plan.preset = &preset;
  plan.settings = settings;
  plan.settings.max_evaluations = 0;
}

void refit_preset(Plan& plan, const AnyProblem& before) {
  plan.script = plan.problem()->adopted(plan.script);
  if (before->kind().name != plan.problem()->kind().name || &before->table() != &plan.table()) {
    const RunSpec fresh(plan.problem());
    plan = {.title = plan.title,
            .script = fresh.script,
            .instances = plan.instances,
            .runs = plan.runs,
            .seed = plan.seed,
            .budget = plan.budget};
    return use_settings(plan, *fresh.preset, fresh.settings);
  }
  const auto refitted = [&](const Preset& preset, const Settings& settings) {
    const auto preset_at = [&](const AnyProblem& problem) {
      Settings own = problem->settings(preset);
      own.max_evaluations = settings.max_evaluations;
      // Limits that were lifted stay so.
      if (settings.max_generations == 0) own.max_generations = 0;
      if (settings.stall == 0 && own.on_stall == OnStall::stop) own.stall = 0;
      return own;
    };
    return settings == preset_at(before) ? preset_at(plan.problem()) : settings;
  };
  plan.settings = refitted(*plan.preset, plan.settings);
  for (Case& each : plan.cases) {
    if (each.preset != nullptr)
      each.changes = whole_case(plan.table(), "", *each.preset,
                                refitted(*each.preset, settings_of(each, plan)))
                         .changes;
  }
}

Case whole_case(const SettingsTable& table, std::string name, const Preset& preset,
                const Settings& settings) {
  Case made = {std::move(name), &preset};
  for (const Setting& setting : table) {
    if (is_plannable(setting)) made.changes.push_back({&setting, setting.get(settings)});
  }
  return made;
}

void add_case(Plan& plan, Case added) {
  const std::string name = clean_name(added.name);
  added.name = unused_name(name.empty() ? "Case " + std::to_string(plan.cases.size() + 1) : name,
                           names_of(plan.cases));
  plan.cases.push_back(std::move(added));
}

void add_instance(Plan& plan, std::string_view name, const AnyProblem& problem) {
  std::string clean = clean_name(name);
  if (clean.empty())
    clean = is_puzzle(problem->kind()) ? "Puzzle " + std::to_string(plan.instances.size() + 1)
                                       : clean_name(problem->title() + ", " + problem->details());
  // Past the limit the plan is refused, and only the count matters.
  if (plan.instances.size() < kMostInstances) clean = unused_name(clean, names_of(plan.instances));
  // The Lab shows no digit and judges no answer, so its links do without those keys.
  std::vector<Parameter> keys = problem->parameters();
  for (const char* const key : {"symbols", "unread", "answer"}) take(keys, key);
  std::vector<std::string> ignored;
  plan.instances.push_back(
      {std::move(clean), keys == problem->parameters() ? problem : *read_problem(keys, ignored)});
}

Failure check_plan(const Plan& plan) {
  for (const auto check : {check_factors, check_size, check_instances}) {
    if (Failure failure = check(plan)) return failure;
  }
  if (plan.seed + plan.runs - 1 > kLargestSeed)
    return Error{"The seeds would pass " + with_commas(kLargestSeed) + ". Start from a lower one."};
  for (const Configuration& configuration : configurations_of(plan)) {
    if (const Failure failure = check_settings(configuration.settings, *plan.problem()))
      return Error{"In " + quote(configuration.name) + ", " + failure->message};
    for (const Part part : kParts) {
      if (is_scripted(configuration.settings, part) && !configuration.script.defines(part))
        return configuration.script.failure().value_or(
            Error{"In " + quote(configuration.name) + ", a script's " +
                  std::string(to_string(part)) + " is needed, and there is none."});
    }
  }
  return std::nullopt;
}

bool varies(const Plan& plan, std::string_view key) {
  const Setting* const setting = &plan.table()[key];
  const auto sets = [&](const Case& each) {
    return each.preset == nullptr && !each.control &&
           std::ranges::count(each.changes, setting, &Assignment::setting) > 0;
  };
  return std::ranges::count(plan.factors, setting, &Factor::setting) > 0 ||
         std::ranges::any_of(plan.cases, sets);
}

Settings settings_of(const Case& of, const Plan& plan) {
  Settings settings = plan.settings;
  for (const Assignment& change : of.changes) change.apply_to(settings);
  return settings;
}

std::uint64_t configuration_count(const Plan& plan) {
  const std::uint64_t controls = std::ranges::count(plan.cases, true, &Case::control);
  std::uint64_t count = std::max<std::size_t>(1, plan.cases.size()) - controls;
  for (const Factor& factor : plan.factors) count *= factor.values.size();
  return count + controls;
}

std::vector<Configuration> configurations_of(const Plan& plan) {
  std::vector<Configuration> all;
  if (plan.factors.size() > kMostFactors || configuration_count(plan) > kMostConfigurations)
    return all;
  for (const Case& each : plan.cases.empty() ? std::vector<Case>(1) : plan.cases) {
    Configuration made = {each.name, each.preset != nullptr ? each.preset : plan.preset,
                          settings_of(each, plan), each.script.empty() ? plan.script : each.script};
    made.settings.max_evaluations = plan.budget;
    if (!plan.cases.empty()) made.levels = {each.name};
    add_combinations(all, made,
                     std::span(plan.factors).first(each.control ? 0 : plan.factors.size()));
  }
  // Coding reals in bits takes other operators, so those that are not being compared give way.
  for (Configuration& each : plan.has_puzzles() ? std::span<Configuration>() : all) {
    Settings fitted = each.settings;
    mend_settings(fitted, *plan.problem());
    if (!varies(plan, "crossover")) each.settings.crossover = fitted.crossover;
    if (!varies(plan, "mutation")) each.settings.mutation = fitted.mutation;
  }
  if (plan.cases.empty() && plan.factors.empty())
    all[0].name = name_of(*plan.preset, plan.settings);
  return all;
}

std::string size_in_words(const Plan& plan) {
  const std::uint64_t configurations = configuration_count(plan);
  return count_of(configurations, "configuration") + " \u00D7 " +
         (plan.has_puzzles() ? count_of(plan.instances.size(), "puzzle") + " \u00D7 " : "") +
         count_of(plan.runs, "seed") + " = " +
         count_of(configurations * plan.instances.size() * plan.runs, "run");
}

}  // namespace evodoku::lab
