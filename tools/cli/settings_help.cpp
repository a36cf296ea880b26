#include "cli/settings_help.hpp"

#include <format>
#include <utility>

#include "settings/presets.hpp"
#include "settings/remarks.hpp"
#include "settings/setting_values.hpp"

namespace evodoku::cli {
namespace {

/// Gives the 9x9 value, and any that differs on larger grids up to 25x25.
std::string preset_cell(const Setting& setting, const Preset& preset) {
  if (!setting.applies(preset.settings(9))) return "";
  std::string last = value_text(setting, as_shown(preset.settings(9)));
  std::string cell = last;
  for (const int size : {12, 16, 25}) {
    const std::string value = value_text(setting, as_shown(preset.settings(size)));
    if (std::exchange(last, value) != value)
      cell += std::format("; from {0}x{0}: {1}", size, value);
  }
  return cell;
}

std::string preset_table() {
  std::string head = "| Setting |";
  std::string rule = "|---|";
  for (const Preset& preset : presets()) {
    head += std::format(" `{}` |", preset.name);
    rule += "---|";
  }
  std::string table = head + "\n" + rule + "\n";
  for (const Setting& setting : settings_table()) {
    table += std::format("| [`{0}`](#{0}) |", setting.key);
    for (const Preset& preset : presets()) table += " " + preset_cell(setting, preset) + " |";
    table += "\n";
  }
  return table;
}

std::string section_for(const Setting& setting) {
  std::string text =
      std::format("\n### {}\n\n*{}* on the page. {}{}\n", setting.key, setting.label,
                  flag_help(setting), setting.live ? "" : " Changing it starts the run again.");
  if (setting.choices.empty()) return text;
  text += "\n| Value | Meaning |\n|---|---|\n";
  for (const Choice& choice : setting.choices) {
    const char* needs = choice.fits == Fits::cells          ? " Needs `cells`."
                        : choice.fits == Fits::permutations ? " Needs `rows` or `boxes`."
                                                            : "";
    text += std::format("| `{}` | {}{} |\n", choice.name, choice.help, needs);
  }
  return text;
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
      "<!-- Written by `evodoku settings` from core/settings/settings_table.cpp and presets.cpp. "
      "-->\n\n"
      "A setting has one key, used as a flag (`--population 500`) and in links "
      "(`population=500`).\n"
      "A preset gives every setting a value; keys given with it change those values.\n\n"
      "## Presets\n\n";
  for (const Preset& preset : presets()) {
    text += std::format("- `{}`{}. {}{}\n", preset.name,
                        &preset == &default_preset() ? " (the default)" : "", preset.help,
                        preset.source.empty() ? "" : std::format(" After {}.", preset.source));
  }
  text += "\n" + preset_table() + "\n## Keys\n";
  for (const Setting& setting : settings_table()) text += section_for(setting);
  return text;
}

}  // namespace evodoku::cli
