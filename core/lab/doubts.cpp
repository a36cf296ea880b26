#include "lab/doubts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lab/limits.hpp"
#include "lab/plan_words.hpp"
#include "lab/record.hpp"
#include "settings/remarks.hpp"

namespace evodoku::lab {
namespace {

bool is_alone(const Configuration& configuration) {
  return configuration.settings.population == 1 && configuration.settings.mate != Mate::random;
}

/// Names the first group of configurations that make the very same runs.
std::string twins_in_words(const Plan& plan, const std::vector<Configuration>& all) {
  std::vector<std::string> keys;
  keys.reserve(all.size());
  for (const Configuration& each : all) keys.push_back(settings_name(plan.table(), each));
  std::vector<std::string> first;
  std::string cause;
  int others = 0;
  for (std::size_t i = 0, leader = 0; i < all.size(); ++i) {
    if (std::ranges::count(keys, keys[i]) == 1) continue;
    if (first.empty()) leader = i;
    if (keys[i] != keys[leader]) {
      ++others;
      continue;
    }
    first.push_back(all[i].name);
    for (const Factor& factor : plan.factors) {
      const Setting& setting = *factor.setting;
      if (!setting.applies(all[i].settings) &&
          setting.get(all[i].settings) != setting.get(all[leader].settings))
        cause = ", since " + std::string(setting.key) + " " + setting.why_idle(all[i].settings);
    }
  }
  if (first.empty()) return "";
  return some_of(first) + " make the very same runs" + cause + "." +
         (others == 0 ? "" : " " + with_commas(others) + " more configurations have such a twin.");
}

/// Plans of earlier releases have such a case, and anyone may write one.
bool poses_as_random_search(const SettingsTable& table, const Configuration& each) {
  const Settings& settings = each.settings;
  return each.name.starts_with("Random search") &&
         (table.logic(settings) > 0 || table.improves(settings) ||
          settings.mutation != "scramble" || settings.mutation_rate != Rate::percent(100));
}

/// Patience is counted in generations, however small they are.
bool restarts_at_once(const Configuration& each) {
  const Settings& settings = each.settings;
  return settings.replacement == Replacement::steady_state && settings.stall > 0 &&
         settings.stall * children_per_generation(settings) <
             static_cast<std::uint64_t>(settings.population);
}

}  // namespace

std::vector<std::string> misleading_names(const Plan& plan) {
  const std::vector<Configuration> all = configurations_of(plan);
  std::vector<std::string> sentences;
  if (std::string twins = twins_in_words(plan, all); !twins.empty())
    sentences.push_back(std::move(twins));
  if (const auto found = std::ranges::find_if(
          all,
          [&](const Configuration& each) { return poses_as_random_search(plan.table(), each); });
      found != all.end())
    sentences.push_back(named(found->name) +
                        " is not random search: it keeps logic, repair, local search or some of a "
                        "parent.");
  if (const auto found = std::ranges::find_if(all, restarts_at_once); found != all.end())
    sentences.push_back(
        named(found->name) + " breeds one child a generation, so a patience of " +
        with_commas(found->settings.stall) +
        " runs out before its individuals have had a turn. Set the patience (stall) to 0.");
  return sentences;
}

std::vector<std::string> unmet_settings(const Plan& plan) {
  constexpr std::size_t kMostTold = 4;
  std::vector<std::string> remarks;
  std::vector<std::vector<std::string>> names;
  for (const Configuration& each : configurations_of(plan)) {
    for (const std::string& remark : remarks_on(plan.table(), each.settings)) {
      const auto place = std::ranges::find(remarks, remark) - remarks.begin();
      if (place == std::ssize(remarks)) remarks.push_back(remark);
      names.resize(remarks.size());
      names[place].push_back(each.name);
    }
  }
  for (std::size_t i = 0; i < remarks.size(); ++i)
    remarks[i] = "In " + some_of(names[i]) + ", " + remarks[i];
  if (remarks.size() > kMostTold) {
    remarks[kMostTold - 1] =
        with_commas(remarks.size() - kMostTold + 1) + " more settings cannot be met.";
    remarks.resize(kMostTold);
  }
  return remarks;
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
      sentences.push_back(key + " " + factor.setting->why_idle(plan.settings) + ".");
    } else if ((key == "crossover" || key == "selection") &&
               std::ranges::all_of(configurations, is_alone)) {
      sentences.push_back(
          "Varying " + key +
          " tells nothing with a population of 1: the one individual is its own mate.");
    }
    for (const Case& each : plan.cases) {
      if (each.preset == nullptr && !each.control &&
          std::ranges::count(each.changes, factor.setting, &Assignment::setting) > 0)
        sentences.push_back(quote(each.name) + " sets " + key +
                            ", but the varied values take its place.");
    }
  }
  for (const Setting& setting : plan.table()) {
    const std::uint64_t value = setting.get(plan.settings);
    const auto uses = [&](const Configuration& c) {
      return setting.applies(c.settings) && setting.get(c.settings) == value;
    };
    if (!is_plannable(setting) || plan.settings.has_own_loop() ||
        value == setting.get(plan.values_of(*plan.preset)) ||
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
