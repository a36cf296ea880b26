#include "app/classroom.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "settings/settings_table.hpp"

namespace evodoku {
namespace {

constexpr std::array<std::string_view, 11> kParts = {"settings", "preset", "seed",  "solve",
                                                     "speed",    "puzzle", "share", "inspectors",
                                                     "views",    "bar",    "code"};

bool has(const std::vector<std::string>& names, std::string_view wanted) {
  return std::ranges::find(names, wanted) != names.end();
}

std::vector<std::string> names_in(std::string_view key, std::string_view list,
                                  std::vector<std::string>& warnings) {
  std::vector<std::string> names;
  bool warned = false;
  for (const std::string_view name : split(list, ',')) {
    if (std::ranges::find(kParts, name) != kParts.end() || find_setting(name)) {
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
  const bool part_of_settings = name == "preset" || name == "solve" || find_setting(name);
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
  classroom.hidden_ = names_in("hide", take(parameters, "hide").value_or(""), warnings);
  classroom.locked_ = names_in("lock", take(parameters, "lock").value_or(""), warnings);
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
  return (name == "preset" || name == "solve") &&
         std::ranges::any_of(settings_table(),
                             [this](const Setting& each) { return locks(each.key); });
}

bool Classroom::withholds_answer() const { return has(hidden_, "solve") || has(locked_, "solve"); }

}  // namespace evodoku
