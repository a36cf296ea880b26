#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/result.hpp"
#include "lab/plan.hpp"

namespace evodoku::lab {

/// Which two configurations answer a question. By default, the best and the next that it beats by
/// more than chance, or else the worst.
struct Question {
  /// The part of their names in which alone they differ; see Configuration::levels.
  int level = -1;
  /// What that part is in the second, if the question says.
  std::string_view against{};
  /// Likewise in the first. The second is then the worst, unless it is named.
  std::string_view subject{};
  /// What it means if the first leads by more than chance. "{}" stands for the part that the second
  /// lacks.
  std::string_view answer{};
};

enum class Topic : std::uint8_t { crossover, settings, credit, papers };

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
  Topic topic;
  Question asks;
  /// More keys, unless it takes the standard puzzles.
  std::string_view instances{};
  /// Keys that came later, so that every run may spend the budget.
  std::string_view amendment{};
};

constexpr int kFullRuns = 30;

std::span<const Builtin> builtins();
Result<const Builtin*> find_builtin(std::string_view name);
Plan plan_of(const Builtin& builtin, bool quick);
/// Without the amendment: what a link that names it has always meant.
Plan first_plan_of(const Builtin& builtin, bool quick);
/// The built-in experiment that this plan is in either form, whatever its seeds; or null.
const Builtin* builtin_behind(const Plan& plan);

/// The default preset on the standard puzzles.
Plan default_plan();

}  // namespace evodoku::lab
