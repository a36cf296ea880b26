#include "settings/link.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "base/text.hpp"
#include "problem/catalogue.hpp"
#include "problem/script_keys.hpp"
#include "problem/scripted_settings.hpp"
#include "settings/short_form.hpp"

namespace evodoku {
namespace {

using Warnings = std::vector<std::string>;

constexpr std::array<std::string_view, 8> kPageKeys = {"view",    "title", "inspect", "rival",
                                                       "entries", "marks", "cell",    "doubt"};

Result<Edit> parse_edit(const SettingsTable& table, std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ':');
  const std::uint64_t generation = parts.size() == 3 ? parse_count(parts[0]).value_or(0) : 0;
  if (generation == 0)
    return Error{"An edit must look like 12:mutation-rate:0.5, not " + quote(text) + "."};
  const Result<Assignment> change = parse_assignment(table, parts[1], parts[2]);
  if (!change) return change.error();
  return Edit{generation, *change};
}

void read_playback(std::vector<Parameter>& parameters, Link& link, Warnings& warnings) {
  if (const auto run = take(parameters, "run")) {
    link.run = *run == "1";
    if (!link.run && *run != "0")
      note_ignored({"run must be 0 or 1, not " + quote(*run) + "."}, warnings);
  }
  if (const auto speed = take(parameters, "speed"))
    link.speed = or_warn(parse_speed(*speed), warnings);
  if (const auto until = take(parameters, "until"))
    link.until = or_warn(parse_number("until", *until), warnings);
}

/// Whether the setting applies at the start of the run or after any of its edits.
bool applies_in(const RunSpec& spec, const Setting& setting) {
  Settings settings = spec.settings;
  for (const Edit& edit : spec.edits) {
    if (setting.applies(settings)) return true;
    edit.change.apply_to(settings);
  }
  return setting.applies(settings);
}

/// Whether the script would take the setting over, unless the link said otherwise.
bool is_offered_by(const Script& script, const Setting& setting) {
  return setting.for_scripts && std::ranges::any_of(kParts, [&](Part part) {
           return script.defines(part) && key_of(part) == setting.key;
         });
}

/// The keys that this link had when it was written. A repeated key was added since, so the first
/// counts.
std::vector<std::string_view> keys_due(const std::vector<Parameter>& parameters,
                                       const SettingsTable& table) {
  Settings written = table.plain;
  for (const auto& [key, value] : parameters | std::views::reverse) {
    if (const Result<Assignment> change = parse_assignment(table, key, value))
      change->apply_to(written);
  }
  std::vector<std::string_view> keys = {"preset", "seed"};
  for (const Setting& setting : table) {
    if (setting.applies(written)) keys.push_back(setting.key);
  }
  return keys;
}

/// Takes all that is left in `parameters` for settings.
void read_run(std::vector<Parameter>& parameters, const Versions& versions, RunSpec& spec,
              Warnings& warnings) {
  const SettingsTable& table = spec.table();
  note_if_cut_short(parameters, keys_due(parameters, table), versions, warnings);
  if (const auto name = take(parameters, "preset"))
    spec.preset = or_warn(table.find_preset(*name), warnings).value_or(spec.preset);
  spec.settings = spec.preset_values();
  if (const auto seed = take(parameters, "seed"))
    spec.seed = or_warn(parse_seed(*seed), warnings).value_or(spec.seed);
  use_script(spec.settings, spec.script, spec.settings);
  const std::string edits = take(parameters, "edits").value_or("");

  for (const auto& [key, value] : parameters) {
    if (const auto change = or_warn(parse_assignment(table, key, value), warnings))
      change->apply_to(spec.settings);
  }
  for (std::string& change : mend_settings(spec.settings, *spec.problem))
    warnings.push_back(std::move(change));

  for (const std::string_view text : split(edits, ',')) {
    if (text.empty()) continue;
    if (const auto edit = or_warn(parse_edit(table, text), warnings)) spec.edits.push_back(*edit);
  }
  for (const Error& error : drop_impossible_edits(spec)) note_ignored(error, warnings);
  for (const Assignment& former : former_values(table, versions.revision)) {
    if (std::ranges::count(parameters, former.setting->key, &Parameter::key) == 0 &&
        applies_in(spec, *former.setting))
      former.apply_to(spec.settings);
  }
}

}  // namespace

Result<int> parse_speed(std::string_view text) {
  if (text == "max") return kFlatOut;
  if (text == "auto") return kAutoSpeed;
  const std::uint64_t speed = parse_count(text).value_or(0);
  if (speed >= 1 && speed <= kFastestPace) return static_cast<int>(speed);
  return Error{"speed must be max, auto or a whole number from 1 to " + with_commas(kFastestPace) +
               ", not " + quote(text) + "."};
}

Result<Link> parse_link(std::string_view text, Warnings& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(text);
  return parameters ? parse_link(std::move(*parameters), warnings) : parameters.error();
}

Result<Link> parse_link(std::vector<Parameter> parameters, Warnings& warnings) {
  const Versions versions = read_versions(parameters, warnings);
  std::vector<Parameter> page;
  const auto keep = [&](std::string_view key) {
    if (auto value = take(parameters, key)) page.push_back({std::string(key), std::move(*value)});
  };
  std::ranges::for_each(kPageKeys, keep);
  std::ranges::for_each(kClassKeys, keep);
  const std::optional<std::string> packed = take(parameters, "script");
  const Result<AnyProblem> problem = read_problem(parameters, warnings);
  if (!problem)
    return Error{problem.error().message +
                 (versions.newer ? " The link is from a newer version of Evodoku." : "")};

  Link link{RunSpec(*problem)};
  const ProblemKind& kind = link.spec.problem->kind();
  link.page = std::move(page);
  if (packed) {
    const Result<Script> script =
        unpack_script(**problem, *packed, take(parameters, "python").value_or(""));
    if (!script) return script.error();
    link.spec.script = *script;
  }
  read_playback(parameters, link, warnings);
  const std::optional<std::string> watch = take(parameters, "watch");
  const bool chooses =
      !link.spec.script.empty() || std::ranges::any_of(parameters, [&](const Parameter& each) {
        return each.key == "preset" || each.key == "edits" || kind.table().find(each.key);
      });
  read_run(parameters, versions, link.spec, warnings);
  if (watch) link.watch = or_warn(parse_short_form(*watch, link.spec, warnings), warnings);
  if (!link.watch && !chooses && kind.default_preset == kFastestPreset) {
    link.watch = RunSpec(link.spec.problem, kind.watching_preset);
    link.watch->seed = link.spec.seed;
  }
  return link;
}

std::string write_link(const Link& link) {
  const RunSpec& spec = link.spec;
  std::vector<Parameter> parameters = {{"v", std::to_string(kLinkVersion)}};
  parameters.reserve(48);
  parameters.insert(parameters.end(), spec.problem->parameters().begin(),
                    spec.problem->parameters().end());
  parameters.push_back({"engine", std::to_string(kEngineRevision)});
  // Not at the end, where a cut could take all of it unnoticed.
  add_script_keys(spec.script, *spec.problem, parameters);
  parameters.push_back({"preset", std::string(spec.preset->name)});
  parameters.push_back({"seed", std::to_string(spec.seed)});
  for (const Setting& setting : spec.table()) {
    if (applies_in(spec, setting) || is_offered_by(spec.script, setting))
      parameters.push_back({std::string(setting.key), value_text(setting, spec.settings)});
  }

  std::string edits;
  for (const auto& [generation, change] : spec.edits) {
    edits.append(edits.empty() ? "" : ",").append(std::to_string(generation)).append(":");
    edits.append(change.setting->key).append(":").append(value_text(*change.setting, change.value));
  }
  if (!edits.empty()) parameters.push_back({"edits", edits});

  parameters.insert(parameters.end(), link.page.begin(), link.page.end());
  if (link.watch) parameters.push_back({"watch", write_short_form(*link.watch)});
  if (link.speed)
    parameters.push_back({"speed", link.speed == kFlatOut     ? "max"
                                   : link.speed == kAutoSpeed ? "auto"
                                                              : std::to_string(*link.speed)});
  if (link.until) parameters.push_back({"until", std::to_string(*link.until)});
  if (link.run) parameters.push_back({"run", "1"});
  return write_fragment(parameters);
}

Result<Link> with_overrides(Link link, const Overrides& overrides, Warnings& warnings) {
  Result<RunSpec> spec = with_overrides(link.spec, overrides, warnings);
  if (!spec) return spec.error();
  if (*spec != link.spec) link.until.reset();
  link.spec = std::move(*spec);
  return link;
}

}  // namespace evodoku
