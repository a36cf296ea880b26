#include "cli/settings_help.hpp"

#include <algorithm>
#include <cstddef>
#include <format>
#include <functional>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "grids/sudoku_problem.hpp"
#include "problem/catalogue.hpp"
#include "settings/remarks.hpp"

namespace evodoku::cli {
namespace {

/// Texts, each with the problems that have it, in order of their first.
class ByProblem {
 public:
  void add(const std::string& text, std::string_view problem) {
    const auto place = std::ranges::find(texts_, text) - texts_.begin();
    if (place == std::ssize(texts_)) texts_.push_back(text);
    owners_.resize(texts_.size());
    owners_[place].emplace_back(problem);
  }

  /// `frame` is given a text and its problems, or no problems if all have it.
  std::string joined(
      const std::function<std::string(const std::string&, const std::string&)>& frame) const {
    std::string all;
    for (std::size_t i = 0; i < texts_.size(); ++i)
      all += frame(texts_[i],
                   owners_[i].size() == problem_kinds().size() ? "" : list_in_words(owners_[i]));
    return all;
  }

 private:
  std::vector<std::string> texts_;
  std::vector<std::vector<std::string>> owners_;
};

/// The usual instance and, of Sudoku, the larger sizes up to 25x25.
std::vector<AnyProblem> instances_of(const ProblemKind& kind) {
  if (is_puzzle(kind))
    return {Puzzle::empty({3, 3}), Puzzle::empty({3, 4}), Puzzle::empty({4, 4}),
            Puzzle::empty({5, 5})};
  std::vector<Parameter> keys;
  std::vector<std::string> ignored;
  return {*kind.read(kind, keys, ignored)};
}

std::string preset_cell(const Setting& setting, const Preset& preset,
                        std::span<const AnyProblem> instances) {
  if (!setting.applies(instances[0]->settings(preset))) return "";
  std::string last;
  std::string cell;
  for (const AnyProblem& each : instances) {
    const std::string value = value_text(setting, setting.in_force(each->settings(preset)));
    if (std::exchange(last, value) != value)
      cell += cell.empty() ? value
                           : std::format("; from {0}x{0}: {1}", puzzle_in(*each)->size(), value);
  }
  return cell;
}

/// A setting that no preset uses has no row.
std::string preset_table(const ProblemKind& kind) {
  const std::vector<AnyProblem> instances = instances_of(kind);
  std::string table = std::format("\n### {}{}\n\n| Setting |", kind.label,
                                  is_puzzle(kind) ? "" : ", " + instances[0]->details());
  std::string rule = "\n|---|";
  for (const Preset& preset : kind.table().presets) {
    table += std::format(" `{}`{} |", preset.name,
                         preset.name == kind.default_preset ? " (the default)" : "");
    rule += "---|";
  }
  table += rule + "\n";
  for (const Setting& setting : kind.table()) {
    std::string cells;
    for (const Preset& preset : kind.table().presets)
      cells += std::format(" {} |", preset_cell(setting, preset, instances));
    if (cells.find_first_not_of(" |") != kNowhere)
      table += std::format("| [`{0}`](#{0}) |{1}\n", setting.key, cells);
  }
  return table;
}

std::string section_for(std::string_view key) {
  ByProblem meanings;
  ByProblem choices;
  for (const ProblemKind* const kind : problem_kinds()) {
    const Result<const Setting*> found = kind->table().find(key);
    if (!found) continue;
    const Setting& setting = **found;
    meanings.add(
        std::format("*{}* on the page. {}{}{}{}", setting.label, setting.help,
                    setting.choices.empty() ? " Takes " + range_text(setting) + "." : "",
                    setting.when.words.empty() ? "" : " Applies when " + setting.when.words + ".",
                    setting.live ? "" : " Changing it starts the run again."),
        kind->name);
    for (const Choice& choice : setting.choices)
      choices.add(
          std::format("| `{}` | {}{}", choice.name, choice.help,
                      choice.fits.empty() ? "" : std::format(" Needs encoding {}.", choice.fits)),
          kind->name);
  }
  const std::string rows = choices.joined([](const std::string& text, const std::string& owners) {
    return text + " | " + (owners.empty() ? "all" : owners) + " |\n";
  });
  return std::format("\n### {}\n", key) +
         meanings.joined([](const std::string& text, const std::string& owners) {
           return "\n" + (owners.empty() ? "" : "For " + owners + ": ") + text + "\n";
         }) +
         (rows.empty() ? "" : "\n| Value | Meaning | Problems |\n|---|---|---|\n" + rows);
}

}  // namespace

std::string flag_help(const Setting& setting) {
  const std::string when =
      setting.when.words.empty() ? "" : std::format(" Applies when {}.", setting.when.words);
  return std::format("{} Takes {}.{}", setting.help, range_text(setting), when);
}

std::string settings_manual() {
  std::string text =
      "# Settings\n\n"
      "<!-- Written by `evodoku settings` from the problems' tables of settings. -->\n\n"
      "A setting has one key, used as a flag (`--population 500`) and in links "
      "(`population=500`).\n"
      "A preset gives every setting a value; keys given with it change those values.\n\n"
      "## Presets\n\n";
  ByProblem presets;
  for (const ProblemKind* const kind : problem_kinds()) {
    for (const Preset& preset : kind->table().presets) {
      presets.add(
          std::format("`{}`. {}{}", preset.name, preset.help,
                      preset.source.empty() ? "" : std::format(" After {}.", preset.source)),
          is_puzzle(*kind) ? "Sudoku" : "");
    }
  }
  text += presets.joined([](const std::string& each, const std::string& owners) {
    return (owners == "Sudoku" ? "- Sudoku: " : "- Other problems: ") + each + "\n";
  });
  text +=
      "\nA preset's values may depend on the instance's size, and on whether it has a target.\n";
  for (const ProblemKind* const kind : problem_kinds()) text += preset_table(*kind);
  text += "\n## Keys\n";
  for (const Setting* const setting : every_setting()) text += section_for(setting->key);
  return text;
}

std::string other_problems() {
  std::vector<std::string> names;
  for (const ProblemKind* const kind : problem_kinds().subspan(1)) names.emplace_back(kind->name);
  std::erase(names, "own");
  return list_in_words(names, "or");
}

std::vector<std::pair<std::string, std::string>> instance_flags() {
  std::map<std::string, ByProblem> meanings;
  for (const ProblemKind* const kind : problem_kinds()) {
    for (const InstanceKey& key : kind->keys)
      meanings[std::string(key.key)].add(std::format("{}. {}", key.label, key.help), kind->name);
  }
  std::vector<std::pair<std::string, std::string>> flags;
  flags.reserve(meanings.size());
  for (const auto& [key, each] : meanings)
    flags.emplace_back(
        key, trim(each.joined([](const std::string& text, const std::string& owners) {
          return std::string("For ").append(owners).append(": ").append(text).append("\n");
        })));
  return flags;
}

}  // namespace evodoku::cli
