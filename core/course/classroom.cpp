#include "course/classroom.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "problem/catalogue.hpp"

namespace evodoku {
namespace {

constexpr std::array<PagePart, 12> kPageParts = {{{"settings", "All settings"},
                                                  {"preset", "Preset"},
                                                  {"seed", "Seed"},
                                                  {"solve", "Solve"},
                                                  {"speed", "Speed"},
                                                  {"puzzle", "The problem"},
                                                  {"inspectors", "Inspectors"},
                                                  {"code", "Code"},
                                                  {"examples", "Examples and model answers"},
                                                  {"share", "Share"},
                                                  {"views", "Other views"},
                                                  {"bar", "The top bar"}}};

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
    if (std::ranges::count(kPageParts, name, &PagePart::name) > 0 || is_setting(name)) {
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

std::span<const PagePart> page_parts() { return kPageParts; }

Result<Classroom> Classroom::take_from(std::vector<Parameter>& parameters,
                                       std::vector<std::string>& warnings) {
  Classroom classroom;
  classroom.hidden_ = take_names(parameters, "hide", warnings);
  classroom.locked_ = take_names(parameters, "lock", warnings);
  classroom.projector = take(parameters, "projector") == "1";
  classroom.student = trim(printable(take(parameters, "name").value_or("")));
  if (const std::optional<std::string> packed = take(parameters, "answers")) {
    const Result<std::string> text = unpack(*packed, Brief::kLongestText, "text of answers");
    if (!text) return text.error();
    classroom.answers = printable(*text);
  }
  Result<std::optional<Brief>> brief = take_brief(parameters);
  if (!brief) return brief.error();
  classroom.set_brief(std::move(*brief));
  return classroom;
}

void Classroom::set_brief(std::optional<Brief> brief) {
  brief_ = std::move(brief);
  brief_in_link_ = brief_ ? "&" + write_fragment(keys_of(*brief_)).substr(1) : "";
}

Classroom::Access Classroom::access_to(std::string_view name) const {
  return has(hidden_, name) ? Access::hidden : has(locked_, name) ? Access::locked : Access::free;
}

void Classroom::set_access(std::string_view name, Access access) {
  std::erase(hidden_, name);
  std::erase(locked_, name);
  if (access != Access::free) (access == Access::hidden ? hidden_ : locked_).emplace_back(name);
}

std::string Classroom::link_suffix() const {
  // Before the task, so that a link cannot lose them unnoticed.
  std::vector<Parameter> keys = {{"name", student},
                                 {"answers", answers.empty() ? "" : pack(answers)}};
  std::erase_if(keys, [](const Parameter& each) { return each.value.empty(); });
  return joined("hide", hidden_) + joined("lock", locked_) + (projector ? "&projector=1" : "") +
         (keys.empty() ? "" : "&" + write_fragment(keys).substr(1)) + brief_in_link_;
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
  // A loop of one's own would get round every lock.
  const bool locks_some =
      std::ranges::any_of(table, [this](const Setting& each) { return locks(each.key); });
  if (brief_ && !brief_->asks_for(Part::evolve) && locks_some) named.push_back(*table.find("loop"));
  return named;
}

bool Classroom::withholds_answer() const { return has(hidden_, "solve") || has(locked_, "solve"); }

}  // namespace evodoku
