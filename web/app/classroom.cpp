#include "app/classroom.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "problem/catalogue.hpp"

namespace evodoku {
namespace {

constexpr std::array<std::string_view, 11> kParts = {"settings", "preset", "seed",  "solve",
                                                     "speed",    "puzzle", "share", "inspectors",
                                                     "views",    "bar",    "code"};

bool has(const std::vector<std::string>& names, std::string_view wanted) {
  return std::ranges::find(names, wanted) != names.end();
}

const std::vector<const Setting*>& all_settings() {
  static const std::vector<const Setting*> all = every_setting();
  return all;
}

bool is_setting(std::string_view name) {
  return std::ranges::count(all_settings(), name, &Setting::key) > 0;
}

/// Repeats of the key add up, since a teacher adds options to a link that may have some.
std::vector<std::string> take_names(std::vector<Parameter>& parameters, std::string_view key,
                                    std::vector<std::string>& warnings) {
  std::string list;
  for (const Parameter& each : parameters) list += each.key == key ? each.value + "," : "";
  take(parameters, key);
  std::vector<std::string> names;
  bool warned = false;
  for (const std::string_view name : split(list, ',')) {
    if (std::ranges::find(kParts, name) != kParts.end() || is_setting(name)) {
      if (!has(names, name)) names.emplace_back(name);
    } else if (!name.empty() && !std::exchange(warned, true)) {
      warnings.push_back("There is no control called " + quote(name) + " to " + std::string(key) +
                         ". That part of the link was ignored.");
    }
  }
  return names;
}

bool covers(const std::vector<std::string>& names, std::string_view name) {
  if (names.empty()) return false;
  // Solve runs a preset of its own, and a preset changes every setting.
  const bool part_of_settings = name == "preset" || name == "solve" || is_setting(name);
  return has(names, name) || (part_of_settings && has(names, "settings")) ||
         (name == "solve" && has(names, "preset"));
}

std::string joined(std::string_view key, const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names)
    text += (text.empty() ? "&" + std::string(key) + "=" : ",") + name;
  return text;
}

}  // namespace

Classroom Classroom::take_from(std::vector<Parameter>& parameters,
                               std::vector<std::string>& warnings) {
  Classroom classroom;
  classroom.hidden_ = take_names(parameters, "hide", warnings);
  classroom.locked_ = take_names(parameters, "lock", warnings);
  classroom.projector = take(parameters, "projector") == "1";
  return classroom;
}

std::string Classroom::link_suffix() const {
  return joined("hide", hidden_) + joined("lock", locked_) + (projector ? "&projector=1" : "");
}

bool Classroom::hides(std::string_view name) const { return covers(hidden_, name); }

bool Classroom::locks(std::string_view name) const {
  if (hides(name) || covers(locked_, name)) return true;
  // Whatever would overwrite a locked setting is locked with it.
  if (name == "encoding") return locks("crossover") || locks("mutation");
  return (name == "preset" || name == "solve") && !(hidden_.empty() && locked_.empty()) &&
         std::ranges::any_of(all_settings(),
                             [this](const Setting* each) { return locks(each->key); });
}

std::vector<const Setting*> Classroom::named_settings(const SettingsTable& table) const {
  std::vector<const Setting*> named;
  for (const Setting& setting : table) {
    if (has(hidden_, setting.key) || has(locked_, setting.key)) named.push_back(&setting);
  }
  return named;
}

bool Classroom::withholds_answer() const { return has(hidden_, "solve") || has(locked_, "solve"); }

}  // namespace evodoku
