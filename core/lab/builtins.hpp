#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lab/plan.hpp"

namespace evodoku::lab {

/// An experiment that tests a published claim, or one of ours.
struct Builtin {
  std::string_view name;
  std::string_view title;
  std::string_view question;
  /// What its source says.
  std::string_view claim;
  /// The plan, in a link's keys.
  std::string_view keys;
  /// The quick form differs from the full one only in having this many seeds.
  int quick_runs;
  /// More keys, unless it takes the standard puzzles.
  std::string_view puzzles{};
};

constexpr int kFullRuns = 30;

std::span<const Builtin> builtins();
Result<const Builtin*> find_builtin(std::string_view name);
Plan plan_of(const Builtin& builtin, bool quick);
/// The built-in experiment that this plan is, whatever its seeds; or null.
const Builtin* builtin_behind(const Plan& plan);

/// Three easy puzzles, a medium and a hard one, which stand in for the paper's five.
const std::vector<NamedPuzzle>& standard_puzzles();
/// The default preset on the standard puzzles.
Plan default_plan(int revision = kEngineRevision);

}  // namespace evodoku::lab
