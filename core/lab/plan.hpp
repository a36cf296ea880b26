#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "problem/catalogue.hpp"
#include "settings/spec.hpp"

// An experiment runs every configuration on every instance with every seed. The configurations are
// the base settings, changed by each case and then by each combination of the factors' values.

namespace evodoku::lab {

// The limits keep a plan within a link, its results within a phone's memory, and each step of the
// analysis within a frame.
constexpr int kMostFactors = 3;
constexpr int kMostValues = 50;
constexpr int kMostCases = 20;
constexpr int kMostConfigurations = 200;
constexpr int kMostInstances = 50;
constexpr int kMostRunsEach = 5000;
constexpr int kMostTrials = 50'000;
constexpr std::uint64_t kLargestBudget = 1'000'000'000;

struct Instance {
  std::string name;
  AnyProblem problem;

  bool operator==(const Instance&) const = default;
};

/// A named departure from the base settings.
struct Case {
  std::string name;
  /// If there is one, `changes` holds every setting.
  const Preset* preset = nullptr;
  /// In the order of the settings table.
  std::vector<Assignment> changes;
  /// Unless it is empty, it takes the place of the plan's.
  Script script;
  /// A control is one configuration, which the factors leave alone.
  bool control = false;

  bool operator==(const Case&) const = default;
};

/// A setting, and the values to try.
struct Factor {
  const Setting* setting = nullptr;
  std::vector<std::uint64_t> values;

  bool operator==(const Factor&) const = default;
};

/// Three easy puzzles, a medium and a hard one, which stand in for the paper's five.
const std::vector<Instance>& standard_puzzles();

struct Plan {
  std::string title;
  const Preset* preset = &problem_kinds()[0]->table().preset(kFastestPreset);
  /// Their `max_evaluations` is unused: `budget` stands in for it.
  Settings settings;
  Script script;
  std::vector<Case> cases;
  std::vector<Factor> factors;
  /// Several only if they are puzzles, whose scores share a scale.
  std::vector<Instance> instances;
  /// Of each configuration on each instance, with the seeds from `seed` up.
  std::uint64_t runs = 10;
  std::uint64_t seed = 1;
  /// The work after which a run counts as failed.
  std::uint64_t budget = 1'000'000;

  /// It stands for all in their settings and their objective.
  const AnyProblem& problem() const {
    return (instances.empty() ? standard_puzzles() : instances).front().problem;
  }
  const SettingsTable& table() const { return problem()->table(); }
  bool has_puzzles() const { return is_puzzle(problem()->kind()); }
  Settings values_of(const Preset& of) const { return problem()->settings(of); }
  bool operator==(const Plan&) const = default;
};

struct Configuration {
  std::string name;
  const Preset* preset = nullptr;
  Settings settings;
  Script script;
  /// The name in parts: the case, if there are cases, and then one for each factor that it takes.
  std::vector<std::string> levels;
};

/// Whether a plan may set or vary it.
bool is_plannable(const Setting& setting);

/// An operator's name speaks for itself; any other value needs its setting's.
std::string level_name(const Assignment& change);

/// "fitness and mutate". Empty if these settings leave nothing to a script.
std::string scripted_parts(const Settings& settings);
/// The preset's, unless a script takes part.
std::string name_of(const Preset& preset, const Settings& settings);

/// The user's text as a name: one short line of valid UTF-8.
std::string clean_name(std::string_view text);
/// `name`, with a number after it if it is taken.
std::string unused_name(const std::string& name, const std::vector<std::string>& taken);

/// Makes these the base settings.
void use_settings(Plan& plan, const Preset& preset, const Settings& settings);
/// After the instances have changed: untouched settings become the preset's for the new ones.
/// Another kind of problem starts afresh, from its own preset.
void refit_preset(Plan& plan, const AnyProblem& before);
/// A case that owes nothing to the base settings.
Case whole_case(const SettingsTable& table, std::string name, const Preset& preset,
                const Settings& settings);
// Both keep names distinct.
void add_case(Plan& plan, Case added);
void add_instance(Plan& plan, std::string_view name, const AnyProblem& problem);

/// Why the plan cannot be run, if it cannot.
Failure check_plan(const Plan& plan);
/// Whether a factor, or a case that is not a whole preset, gives this setting a value.
bool varies(const Plan& plan, std::string_view key);
Settings settings_of(const Case& of, const Plan& plan);

std::uint64_t configuration_count(const Plan& plan);
/// The last factor varies fastest. A plan with too many has none.
std::vector<Configuration> configurations_of(const Plan& plan);
/// "18 configurations x 5 puzzles x 30 seeds = 2,700 runs".
std::string size_in_words(const Plan& plan);

}  // namespace evodoku::lab
