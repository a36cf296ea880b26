#include "lab/plan_words.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "problem/scripted_settings.hpp"
#include "settings/remarks.hpp"

namespace evodoku::lab {
namespace {

std::string preset_in_words(const Preset& preset, const Settings& settings, const Plan& plan) {
  const std::vector<std::string> changed = changed_settings(preset, settings, plan);
  return "the " + std::string(preset.label) + " preset" +
         (changed.empty() ? "" : ", with " + list_in_words(changed));
}

std::string users_of(const Script& script, const std::vector<Configuration>& all) {
  // Those that run the same functions share a sentence.
  std::vector<std::string> kinds;
  std::vector<std::vector<std::string>> users;
  for (const Configuration& each : all) {
    if (!is_scripted(each.settings) || each.script != script) continue;
    const std::string parts = scripted_parts(each.settings);
    const auto place = std::ranges::find(kinds, parts) - kinds.begin();
    if (place == std::ssize(kinds)) kinds.push_back(parts);
    users.resize(kinds.size());
    users[place].push_back(each.name);
  }
  std::string text;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const bool every = users[i].size() == all.size() && all.size() > 1;
    text.append(i == 0 ? "" : " ").append(every ? "Every configuration" : some_of(users[i]));
    text.append(every || users[i].size() == 1 ? " runs" : " run").append(" this code's ");
    text.append(kinds[i]).append(".");
  }
  return text;
}

}  // namespace

std::vector<std::string> changed_settings(const Preset& preset, const Settings& settings,
                                          const Plan& plan) {
  const Settings own = plan.values_of(preset);
  std::vector<std::string> changed;
  for (const Setting& setting : plan.table()) {
    if (is_plannable(setting) && setting.get(settings) != setting.get(own))
      changed.push_back(lower_case(change_in_words({&setting, setting.get(settings)})));
  }
  return changed;
}

std::string title_of(const Plan& plan) {
  if (!plan.title.empty()) return plan.title;
  std::vector<std::string> parts;
  parts.reserve(plan.cases.size());
  for (const Case& each : plan.cases) parts.push_back(each.name);
  if (parts.size() > 3) parts = {count_of(parts.size(), "case")};
  for (const Factor& factor : plan.factors) parts.push_back(lower_case(factor.setting->label));
  if (!parts.empty())
    return capitalised(list_in_words(parts)) + " compared" +
           (plan.has_puzzles() ? "" : " on " + plan.problem()->title());

  const std::vector<std::string> changed = changed_settings(*plan.preset, plan.settings, plan);
  return name_of(*plan.preset, plan.settings) + (changed.empty() || is_scripted(plan.settings) ? ""
                                                 : changed.size() > 2
                                                     ? " with " + count_of(changed.size(), "change")
                                                     : " with " + list_in_words(changed));
}

std::string base_in_words(const Plan& plan) {
  return preset_in_words(*plan.preset, plan.settings, plan);
}

std::string case_in_words(const Case& of, const Plan& plan) {
  std::vector<std::string> changes;
  changes.reserve(of.changes.size());
  for (const Assignment& change : of.changes)
    changes.push_back(lower_case(change_in_words(change)));
  return (of.control ? "a control that is not varied: " : "") +
         (of.preset != nullptr ? preset_in_words(*of.preset, settings_of(of, plan), plan)
          : changes.empty()    ? "no changes"
                               : list_in_words(changes)) +
         (of.script.empty() ? "" : "; its own code");
}

std::vector<Listing> listings_of(const Plan& plan) {
  const std::vector<Configuration> all = configurations_of(plan);
  std::vector<Listing> listings;
  for (const Configuration& each : all) {
    if (is_scripted(each.settings) && !each.script.empty() &&
        std::ranges::count(listings, each.script, &Listing::script) == 0)
      listings.push_back({users_of(each.script, all), each.script});
  }
  const Script problem = plan.problem()->own_script();
  if (!problem.empty() && std::ranges::count(listings, problem, &Listing::script) == 0)
    listings.push_back({"This code is the problem.", problem});
  return listings;
}

std::string named(const std::string& name) { return "\u201C" + name + "\u201D"; }

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> items;
  items.reserve(kMostNamed);
  for (std::size_t i = 0; i < (names.size() > kMostNamed ? kMostNamed - 1 : names.size()); ++i)
    items.push_back(named(names[i]));
  if (items.size() < names.size()) items.push_back(count_of(names.size() - items.size(), "other"));
  return list_in_words(items);
}

}  // namespace evodoku::lab
