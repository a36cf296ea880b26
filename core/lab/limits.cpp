#include "lab/limits.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "lab/builtins.hpp"
#include "lab/plan_words.hpp"

namespace evodoku::lab {
namespace {

bool stops_when_stalled(const Settings& settings) {
  return settings.stall > 0 && settings.on_stall == OnStall::stop;
}

/// The least that a configuration has spent by the end of this many generations; 0 is no limit.
std::uint64_t reach_of(const Settings& settings, std::uint64_t generations) {
  const std::uint64_t spent = settings.population + generations * children_per_generation(settings);
  return generations == 0 ? settings.max_evaluations : std::min(settings.max_evaluations, spent);
}

/// Those that are not simply the preset's.
void add_chosen(Limits& limits, const Settings& settings, const Settings& own) {
  limits.generations |=
      settings.max_generations > 0 && settings.max_generations != own.max_generations;
  limits.stall |= stops_when_stalled(settings) &&
                  (settings.stall != own.stall || settings.on_stall != own.on_stall);
}

}  // namespace

void Limits::add(std::string_view key) {
  generations |= key == "max-generations";
  stall |= key == "stall" || key == "on-stall";
}

std::uint64_t children_per_generation(const Settings& settings) {
  if (settings.replacement == Replacement::plus) return settings.offspring;
  int spared = 0;
  if (settings.replacement == Replacement::worst)
    spared = settings.survivors.of(settings.population);
  if (settings.replacement == Replacement::generational) spared = settings.elite;
  if (settings.replacement == Replacement::steady_state) spared = settings.population;
  // Each island rounds its survivors up.
  if (settings.structure == Structure::islands && spared > 0) spared += settings.islands;
  return std::max({1, settings.population - spared,
                   settings.replacement == Replacement::comma ? settings.offspring : 0});
}

void lift_limits(Plan& plan, Limits kept) {
  for (const Configuration& each : configurations_of(plan)) {
    const Settings& settings = each.settings;
    const auto whole = std::ranges::find_if(plan.cases, [&](const Case& one) {
      return one.preset != nullptr && one.name == each.levels[0];
    });
    const auto lift = [&](std::string_view key, std::uint64_t generations) {
      if (reach_of(settings, generations) == plan.budget) return;
      const Assignment none = {&plan.table()[key], 0};
      if (whole == plan.cases.end()) return none.apply_to(plan.settings);
      *std::ranges::find(whole->changes, none.setting, &Assignment::setting) = none;
    };
    if (!kept.generations) lift("max-generations", settings.max_generations);
    if (!kept.stall && stops_when_stalled(settings)) lift("stall", settings.stall);
  }
}

Limits limits_reproduced(const Plan& plan) {
  const Builtin* const builtin = builtin_behind(plan);
  return {.stall =
              builtin != nullptr && builtin->topic == Topic::papers && builtin->amendment.empty()};
}

void spend_equally(Plan& plan, const Plan& before, Limits kept) {
  const auto compared = [](const Plan& of) {
    return std::tie(of.settings, of.cases, of.factors, of.budget);
  };
  if (compared(plan) == compared(before) || configuration_count(plan) < 2) return;
  for (const char* const key : {"max-generations", "stall", "on-stall"}) {
    if (varies(plan, key)) kept.add(key);
  }
  add_chosen(kept, plan.settings, plan.values_of(*plan.preset));
  for (const Case& each : plan.cases) {
    if (each.preset != nullptr)
      add_chosen(kept, settings_of(each, plan), plan.values_of(*each.preset));
  }
  lift_limits(plan, kept);
}

std::string unequal_budgets(const Plan& plan) {
  const auto reach = [](const Configuration& each) {
    return static_cast<double>(reach_of(each.settings, each.settings.max_generations));
  };
  const auto [least, most] = std::ranges::minmax(configurations_of(plan), {}, reach);
  if (reach(most) <= kEqualEnough * reach(least) || varies(plan, "max-generations")) return "";
  return named(least.name) + " stops after " +
         count_of(least.settings.max_generations, "generation") +
         ", so it gets less of the budget than others do. For a fair comparison, set the "
         "generation limit (max-generations) to 0.";
}

}  // namespace evodoku::lab
