#include "lab/plan_link.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "lab/builtins.hpp"
#include "problem/script_keys.hpp"
#include "problem/scripted_settings.hpp"
#include "settings/link.hpp"
#include "settings/request.hpp"

namespace evodoku::lab {
namespace {

using Warnings = std::vector<std::string>;

constexpr std::string_view kControlMark = "vary=no";

/// The text before and after the first separator. Without one, all is before.
std::pair<std::string_view, std::string_view> cut(std::string_view text, std::string_view at) {
  const std::size_t place = text.find(at);
  if (place == std::string_view::npos) return {text, {}};
  return {text.substr(0, place), text.substr(place + at.size())};
}

Result<Assignment> parse_change(const SettingsTable& table, std::string_view key,
                                std::string_view text) {
  Result<Assignment> change = parse_assignment(table, trim(key), trim(text));
  if (change && !is_plannable(*change->setting))
    return Error{"An experiment has one budget for all its runs: set budget, not max-evaluations."};
  return change;
}

/// One value, or FROM..TO/STEP.
Failure add_values(const SettingsTable& table, Factor& factor, std::string_view key,
                   std::string_view text) {
  const auto [from_text, rest] = cut(text, "..");
  const auto [to_text, step_text] = cut(rest, "/");
  const Result<Assignment> from = parse_change(table, key, from_text);
  const Result<Assignment> to = rest.empty() ? from : parse_change(table, key, to_text);
  if (!from || !to) return from ? to.error() : from.error();

  std::uint64_t step = 1;
  if (!rest.empty()) {
    step = from->setting->kind == SettingKind::rate
               ? parse_rate(trim(step_text)).value_or(Rate{}).millionths
               : parse_count(trim(step_text)).value_or(0);
    if (step == 0 || to->value < from->value || from->setting->kind == SettingKind::choice)
      return Error{"A sweep goes up through numbers and ends in its step, like 0..1/0.25, not " +
                   quote(text) + "."};
  }
  const std::uint64_t count = (to->value - from->value) / step + 1;
  if (count > kMostValues) {
    return Error{"The sweep " + quote(text) + " has " + count_of(count, "value") +
                 "; the limit is " + with_commas(kMostValues) + "."};
  }
  factor.setting = from->setting;
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t value = from->value + i * step;
    if (std::ranges::find(factor.values, value) == factor.values.end())
      factor.values.push_back(value);
  }
  return std::nullopt;
}

/// NAME:KEY=VALUE,... A name may hold any character, so the last colon ends it.
Failure read_case(Plan& plan, std::string_view text) {
  std::string python;
  // At the end of a link, the colon of a case with no changes is lost as punctuation.
  const std::size_t colon = std::min(text.rfind(':'), text.size());
  if (colon == text.size() && text.find('=') != std::string_view::npos)
    return Error{"A case must look like NAME:crossover=none,mutation=swap, not " + quote(text) +
                 "."};
  Case made = {std::string(text.substr(0, colon))};
  for (const std::string_view pair : split(text.substr(std::min(colon + 1, text.size())), ',')) {
    if (trim(pair).empty()) continue;
    const auto [key, value] = cut(pair, "=");
    if (trim(key) == "preset") {
      const Result<const Preset*> preset = plan.table().find_preset(trim(value));
      if (!preset) return preset.error();
      made.preset = *preset;
      made.changes = whole_case(plan.table(), "", **preset, plan.values_of(**preset)).changes;
      continue;
    }
    if (trim(pair) == kControlMark) {
      made.control = true;
      continue;
    }
    if (trim(key) == "python") {
      python = trim(value);
      continue;
    }
    if (trim(key) == "script") {
      const Result<Script> script = unpack_script(*plan.problem(), trim(value), python);
      if (!script) return script.error();
      made.script = *script;
      continue;
    }
    const Result<Assignment> change = parse_change(plan.table(), key, value);
    if (!change) return change.error();
    const auto place =
        std::ranges::lower_bound(made.changes, change->setting, {}, &Assignment::setting);
    if (place != made.changes.end() && place->setting == change->setting) {
      *place = *change;
    } else {
      made.changes.insert(place, *change);
    }
  }
  add_case(plan, std::move(made));
  return std::nullopt;
}

/// KEY:VALUES. Presets are not a setting, so varying them makes a case of each.
Failure read_vary(Plan& plan, std::string_view text) {
  const auto [key, values] = cut(text, text.find(':') == std::string_view::npos ? "=" : ":");
  if (values.empty())
    return Error{"vary must look like crossover:pmx,order, not " + quote(text) + "."};
  if (key == "preset") {
    for (const std::string_view name : split(values, ',')) {
      if (Failure failure = read_case(plan, std::string(name) + ":preset=" + std::string(name)))
        return failure;
    }
    return std::nullopt;
  }
  Result<Factor> factor = parse_factor(plan.table(), key, values);
  if (!factor) return factor.error();
  plan.factors.push_back(std::move(*factor));
  return std::nullopt;
}

/// CELLS:BOX:NAME, of which the cells are enough.
Failure read_puzzle(Plan& plan, std::string_view text) {
  const auto [cells, rest] = cut(text, ":");
  const auto [box, name] = cut(rest, ":");
  std::vector<Parameter> keys = {{"p", std::string(cells)}};
  if (!box.empty()) keys.push_back({"box", std::string(box)});
  Warnings warnings;
  const Result<AnyProblem> puzzle = read_problem(keys, warnings);
  if (!puzzle || !warnings.empty())
    return Error{
        "Puzzle " + quote(name.empty() ? cells : name) + ": " +
        (puzzle ? warnings[0].substr(0, warnings[0].rfind(" That part")) : puzzle.error().message)};
  add_instance(plan, name, *puzzle);
  return std::nullopt;
}

/// Takes `problem` and its instance's keys, if the plan is to have such a problem.
Failure read_other_problem(Plan& plan, std::vector<Parameter>& parameters) {
  const std::string name = value_of(parameters, "problem");
  const bool same = name.empty() ||
                    (name == plan.problem()->kind().name && value_of(parameters, "source").empty());
  if (same) take(parameters, "problem");
  if (same ? plan.has_puzzles() : name == problem_kinds()[0]->name) {
    if (take(parameters, "problem")) plan.instances = standard_puzzles();
    return std::nullopt;
  }
  Warnings ignored;
  const Result<AnyProblem> problem = same ? with_instance_keys(plan.problem(), parameters, ignored)
                                          : read_problem(parameters, ignored);
  if (!problem) return problem.error();
  plan.instances.clear();
  add_instance(plan, "", *problem);
  if (take(parameters, "puzzle"))
    return Error{"A plan has puzzles or another problem, but not both."};
  return std::nullopt;
}

Failure read_preset(Plan& plan, std::string_view name) {
  const Result<const Preset*> preset = plan.table().find_preset(name);
  if (!preset) return preset.error();
  use_settings(plan, **preset, plan.values_of(**preset));
  return std::nullopt;
}

Failure read_script(Plan& plan, std::string_view packed, std::string_view python) {
  const Result<Script> script = unpack_script(*plan.problem(), packed, python);
  if (!script) return script.error();
  plan.script = *script;
  use_script(plan.settings, plan.script, plan.values_of(*plan.preset));
  return std::nullopt;
}

Failure read_parameter(Plan& plan, const Parameter& parameter, std::string_view python) {
  const auto& [key, value] = parameter;
  if (key == "puzzle") return read_puzzle(plan, value);
  if (key == "preset") return read_preset(plan, value);
  if (key == "script") return read_script(plan, value, python);
  if (key == "case") return read_case(plan, value);
  if (key == "vary") return read_vary(plan, value);
  if (key == "runs" || key == "seed" || key == "budget") return set_number(plan, key, value);
  if (key == "title") {
    plan.title = clean_name(value);
    return std::nullopt;
  }
  if (Failure failure = check_not_foreign(key, plan.problem()->kind())) return failure;
  const Result<Assignment> change = parse_change(plan.table(), key, value);
  if (!change) return change.error();
  change->apply_to(plan.settings);
  return std::nullopt;
}

/// "crossover=none,mutation=swap".
std::string changes_text(const Case& of) {
  std::string text = of.preset == nullptr ? "" : "preset=" + std::string(of.preset->name);
  const auto add = [&](std::string_view pair) {
    text.append(text.empty() ? "" : ",").append(pair);
  };
  if (of.control) add(kControlMark);
  std::vector<Parameter> code;
  add_script_keys(of.script, code);
  for (const auto& [key, value] : code) add(std::string(key).append("=").append(value));
  for (const auto& [setting, value] : of.changes)
    add(std::string(setting->key) + "=" + value_text(*setting, value));
  return text;
}

/// Those that every link has, as we write them.
std::vector<std::string_view> plan_keys(const SettingsTable& table) {
  std::vector<std::string_view> keys = {"preset"};
  for (const Setting& setting : table) {
    if (is_plannable(setting) && !setting.for_scripts) keys.push_back(setting.key);
  }
  keys.insert(keys.end(), {"runs", "seed", "budget"});
  return keys;
}

/// Where a setting came after the link's revision and changed what runs do, they do as they did.
void keep_former_values(Plan& plan, const std::vector<Parameter>& parameters,
                        const Versions& versions) {
  for (const Assignment& former : former_values(plan.table(), versions.revision)) {
    const Setting& setting = *former.setting;
    const auto names_it = [&](const Parameter& each) {
      return each.key == setting.key || (each.key == "case" && contains(each.value, setting.key));
    };
    const auto applies = [&](const Configuration& each) { return setting.applies(each.settings); };
    if (std::ranges::any_of(parameters, names_it) ||
        std::ranges::none_of(configurations_of(plan), applies))
      continue;
    former.apply_to(plan.settings);
    for (Case& each : plan.cases) {
      const auto change = std::ranges::find(each.changes, &setting, &Assignment::setting);
      if (change != each.changes.end()) *change = former;
    }
  }
}

}  // namespace

Result<Factor> parse_factor(const SettingsTable& table, std::string_view key,
                            std::string_view values) {
  Factor factor;
  for (const std::string_view text : split(values, ',')) {
    if (trim(text).empty()) continue;
    if (Failure failure = add_values(table, factor, key, text)) return *failure;
  }
  if (factor.values.empty()) return Error{"Give " + quote(key) + " at least one value to try."};
  return factor;
}

std::string values_text(const Factor& factor) {
  std::string text;
  for (const std::uint64_t value : factor.values)
    text.append(text.empty() ? "" : ",").append(value_text(*factor.setting, value));
  return text;
}

Failure set_number(Plan& plan, std::string_view key, std::string_view text) {
  if (key == "seed") {
    const Result<std::uint64_t> seed = parse_seed(text);
    if (!seed) return seed.error();
    plan.seed = *seed;
    return std::nullopt;
  }
  // Too many runs are let through here, so that check_plan() can give the whole plan's size.
  const std::uint64_t number = parse_count(text).value_or(0);
  if (number == 0 || number > kLargestBudget) {
    return Error{std::string(key) + " must be a whole number from 1 to " +
                 with_commas(key == "runs" ? kMostRunsEach : kLargestBudget) + ", not " +
                 quote(text) + "."};
  }
  (key == "runs" ? plan.runs : plan.budget) = number;
  return std::nullopt;
}

namespace {

/// A list that the keys add to starts afresh.
void clear_lists_named(Plan& plan, const std::vector<Parameter>& parameters) {
  for (const auto& [key, value] : parameters) {
    if (key == "puzzle") plan.instances.clear();
    if (key == "case" || (key == "vary" && value.starts_with("preset"))) plan.cases.clear();
    if (key == "vary") plan.factors.clear();
  }
}

}  // namespace

std::vector<Error> amend_plan(Plan& plan, std::vector<Parameter> parameters) {
  const AnyProblem before = plan.problem();
  // A problem's text may have operators too.
  if (const std::string source = value_of(parameters, "source");
      !source.empty() && value_of(parameters, "script").empty())
    parameters.push_back({"script", source});
  if (Failure failure = read_other_problem(plan, parameters)) {
    refit_preset(plan, before);
    return {*failure};
  }
  clear_lists_named(plan, parameters);
  // A preset's values depend on the instances' size, and the other keys change those values.
  const auto turn_of = [](const std::string& key) {
    return key == "puzzle" ? 0 : key == "preset" ? 1 : key == "script" ? 2 : 3;
  };

  const std::string python = take(parameters, "python").value_or("");
  std::vector<Error> errors;
  for (int turn = 0; turn < 4; ++turn) {
    for (const Parameter& parameter : parameters) {
      if (turn_of(parameter.key) != turn) continue;
      if (Failure failure = read_parameter(plan, parameter, python))
        errors.push_back(std::move(*failure));
    }
    if (turn == 0) refit_preset(plan, before);
  }
  return errors;
}

Result<PlanLink> parse_plan_link(std::string_view text, Warnings& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(text);
  if (!parameters) return parameters.error();
  if (take(*parameters, "view") != "lab")
    return Error{"The link is not an experiment: it has no view=lab."};
  const Versions versions = read_versions(*parameters, warnings);
  const SettingsTable* table = &problem_kinds()[0]->table();
  // With a wrong problem, no other key could be read.
  if (std::vector<Parameter> keys = *parameters;
      !value_of(keys, "problem").empty() && value_of(keys, "problem") != problem_kinds()[0]->name) {
    const Result<AnyProblem> problem = read_problem(keys, warnings);
    if (!problem) return problem.error();
    table = &(*problem)->table();
  }
  note_if_cut_short(*parameters, plan_keys(*table), versions, warnings);
  for (const std::string_view key : kClassKeys) take(*parameters, key);

  PlanLink link = {.plan = default_plan(), .run = take(*parameters, "run") == "1"};
  link.bare = parameters->empty();
  const std::vector<Parameter> focus_keys = take_focus_keys(*parameters);
  const bool quick = take(*parameters, "quick") == "1";
  if (const std::string name = take(*parameters, "experiment").value_or(""); !name.empty()) {
    if (const Result<const Builtin*> builtin = find_builtin(name)) {
      link.plan = first_plan_of(**builtin, quick);
    } else {
      note_ignored(builtin.error(), warnings);
    }
  }
  for (const Error& error : amend_plan(link.plan, *parameters)) note_ignored(error, warnings);
  keep_former_values(link.plan, *parameters, versions);
  link.focus = parse_focus(focus_keys, link.plan, warnings);
  return link;
}

std::string write_plan_link(const Plan& plan, bool run) {
  std::vector<Parameter> parameters = {{"v", std::to_string(kLinkVersion)},
                                       {"view", "lab"},
                                       {"engine", std::to_string(kEngineRevision)}};
  if (!plan.has_puzzles())
    parameters.insert(parameters.end(), plan.problem()->parameters().begin(),
                      plan.problem()->parameters().end());
  if (!plan.title.empty()) parameters.push_back({"title", plan.title});
  add_script_keys(plan.script, *plan.problem(), parameters);
  parameters.push_back({"preset", std::string(plan.preset->name)});
  // Even those that do not apply to the base, since a case or a factor may make them apply.
  for (const Setting& setting : plan.table()) {
    if (is_plannable(setting) &&
        (!setting.for_scripts || !plan.script.empty() || setting.applies(plan.settings)))
      parameters.push_back({std::string(setting.key), value_text(setting, plan.settings)});
  }
  for (const Case& each : plan.cases)
    parameters.push_back({"case", each.name + ":" + changes_text(each)});
  for (const Factor& factor : plan.factors)
    parameters.push_back({"vary", std::string(factor.setting->key) + ":" + values_text(factor)});
  for (const Instance& each : plan.instances) {
    if (plan.has_puzzles()) parameters.push_back({"puzzle", instance_text(each)});
  }
  parameters.push_back({"runs", std::to_string(plan.runs)});
  parameters.push_back({"seed", std::to_string(plan.seed)});
  parameters.push_back({"budget", std::to_string(plan.budget)});
  if (run) parameters.push_back({"run", "1"});
  return write_fragment(parameters);
}

std::string instance_text(const Instance& of) {
  const std::vector<Parameter>& keys = of.problem->parameters();
  return is_puzzle(of.problem->kind())
             ? value_of(keys, "p") + ":" + value_of(keys, "box") + ":" + of.name
             : write_fragment(keys);
}

}  // namespace evodoku::lab
