#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "problem/setting_values.hpp"
#include "script/script.hpp"

namespace evodoku {

/// The largest whole number that JavaScript and most JSON readers hold exactly.
constexpr std::uint64_t kLargestSeed = (std::uint64_t{1} << 53) - 1;

Result<std::uint64_t> parse_seed(std::string_view text);

/// A change of setting that holds from this generation on.
struct Edit {
  std::uint64_t generation = 0;
  Assignment change;

  bool operator==(const Edit&) const = default;
};

/// Everything that determines a run.
struct RunSpec {
  RunSpec(AnyProblem for_problem, const Preset& from_preset)
      : problem(std::move(for_problem)),
        preset(&from_preset),
        settings(preset_values()),
        script(problem->own_script()) {}
  RunSpec(const AnyProblem& for_problem, std::string_view preset_name)
      : RunSpec(for_problem, for_problem->table().preset(preset_name)) {}
  explicit RunSpec(const AnyProblem& for_problem)
      : RunSpec(for_problem, for_problem->kind().default_preset) {}

  const SettingsTable& table() const { return problem->table(); }
  Settings preset_values() const { return problem->settings(*preset); }

  AnyProblem problem;
  /// Where the settings started from. It names the run.
  const Preset* preset;
  Settings settings;
  std::uint64_t seed = 1;
  /// In order of generation.
  std::vector<Edit> edits;
  /// It takes part where a setting says `script`. Failing any other, it is the problem's own text.
  Script script;

  bool operator==(const RunSpec&) const = default;
};

/// Why an edit cannot be made to a run under these settings, if it cannot.
Failure check_edit(const Settings& settings, const Assignment& change, const Problem& problem);
/// Sorts the edits, and removes those that cannot be made under the settings then in force. Returns
/// the reason for each.
std::vector<Error> drop_impossible_edits(RunSpec& spec);

/// What flags or options ask for, on top of a problem or link.
struct Overrides {
  const Preset* preset = nullptr;

  std::optional<std::uint64_t> seed;
  /// It takes over the parts that it defines, unless `settings` says otherwise.
  Script script;
  std::vector<Assignment> settings;
};

/// An empty preset or seed is one that was not given.
Result<Overrides> parse_overrides(const SettingsTable& table, std::string_view preset,
                                  std::string_view seed,
                                  const std::vector<std::pair<std::string, std::string>>& settings);

/// For a count that someone has just asked for, and that the population has no room for. A link
/// with one runs all the same, with a remark.
Failure check_elite(const Settings& settings, const Assignment& asked);

/// A new preset replaces all settings and edits. Adds a warning for a setting that has no effect,
/// or cannot do what it says.
Result<RunSpec> with_overrides(RunSpec spec, const Overrides& overrides,
                               std::vector<std::string>& warnings);

}  // namespace evodoku
