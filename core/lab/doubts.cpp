#include "lab/doubts.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace evodoku::lab {
namespace {

bool is_alone(const Configuration& configuration) {
  return configuration.settings.population == 1 && configuration.settings.mate != Mate::random;
}

}  // namespace

std::string unequal_budgets(const Plan& plan) {
  // Near enough: a generation has at most as many children as the population has places.
  const auto reach = [&](const Configuration& each) {
    const std::uint64_t generations = each.settings.max_generations;
    return generations == 0
               ? plan.budget
               : std::min<std::uint64_t>(plan.budget, (generations + 1) * each.settings.population);
  };
  const auto [least, most] = std::ranges::minmax(configurations_of(plan), {}, reach);
  if (reach(least) == reach(most)) return "";
  return "\u201C" + least.name + "\u201D stops after " +
         count_of(least.settings.max_generations, "generation") +
         ", so it gets less of the budget than others do. For a fair comparison, vary Generation "
         "limit (max-generations) with the one value 0.";
}

std::vector<std::string> idle_settings(const Plan& plan) {
  const std::vector<Configuration> configurations = configurations_of(plan);
  std::vector<std::string> sentences;
  for (const Factor& factor : plan.factors) {
    const auto applies = [&](const Configuration& c) {
      return factor.setting->applies(c.settings);
    };
    const std::string key(factor.setting->key);
    if (std::ranges::none_of(configurations, applies)) {
      sentences.push_back(key + " has no effect unless " + std::string(factor.setting->when.words) +
                          ".");
    } else if ((key == "crossover" || key == "selection") &&
               std::ranges::all_of(configurations, is_alone)) {
      sentences.push_back("Varying " + key +
                          " tells nothing with a population of 1: the one grid is its own mate.");
    }
    for (const Case& each : plan.cases) {
      if (each.preset == nullptr &&
          std::ranges::count(each.changes, factor.setting, &Assignment::setting) > 0)
        sentences.push_back(quote(each.name) + " sets " + key +
                            ", but the varied values take its place.");
    }
  }
  for (const Setting& setting : settings_table()) {
    const std::uint64_t value = setting.field.get(plan.settings);
    const auto uses = [&](const Configuration& c) {
      return setting.applies(c.settings) && setting.field.get(c.settings) == value;
    };
    if (!is_plannable(setting) || value == setting.field.get(plan.preset->settings(plan.size())) ||
        std::ranges::count(plan.factors, &setting, &Factor::setting) > 0 ||
        std::ranges::any_of(configurations, uses))
      continue;
    sentences.push_back(
        "No configuration uses " + level_name({&setting, value}) +
        (setting.applies(plan.settings)
             ? ", as each case sets its own. To use it in all, vary it with that one value."
             : ": it has no effect unless " + std::string(setting.when.words) + "."));
  }
  return sentences;
}

}  // namespace evodoku::lab
