#include "panels/setting_control.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "charts/chart.hpp"
#include "panels/prompt_dialog.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// The values at which a slider stops. Where 0 means "no limit" it comes last.
std::vector<std::uint64_t> stops_of(const Setting& setting) {
  std::vector<std::uint64_t> stops;
  if (setting.key == "gene-rate" || setting.key == "step-size") {
    stops = {0,      100,    200,    500,     1000,    2000,    5000,      10'000,
             20'000, 30'000, 50'000, 100'000, 200'000, 500'000, Rate::kOne};
  } else if (setting.key == "cooling") {
    stops = {900'000, 990'000, 999'000, 999'900, 999'950, 999'990, 999'995, 999'999, Rate::kOne};
  } else if (setting.kind == SettingKind::rate) {
    for (std::uint32_t percent = 0; percent <= 100; ++percent)
      stops.push_back(Rate::percent(percent).millionths);
  } else if (setting.max <= 100) {
    for (std::uint64_t value = setting.min; value <= setting.max; ++value) stops.push_back(value);
  } else {
    for (std::uint64_t power = 1; power <= setting.max; power *= 10) {
      for (const std::uint64_t factor : {1, 2, 3, 5}) {
        if (power * factor <= setting.max) stops.push_back(power * factor);
      }
    }
    if (setting.min == 0) stops.push_back(0);
  }
  return stops;
}

std::string shown(const Setting& setting, std::uint64_t value) {
  if (setting.kind == SettingKind::rate) return value_text(setting, value);
  if (value == 0 && !setting.zero.empty()) return std::string(setting.zero);
  return value < 1'000'000 ? with_commas(value) : abbreviate(static_cast<double>(value));
}

void number_control(App& app, Rect row, const Setting& setting, std::uint64_t value,
                    const std::function<void(App&, Assignment)>& on_change, bool locked) {
  Ui& ui = app.ui;
  const std::string label(setting.label);
  const std::vector<std::uint64_t> stops = stops_of(setting);
  const auto distance = [value](std::uint64_t stop) {
    return std::max(stop, value) - std::min(stop, value);
  };
  const auto stop = static_cast<int>(std::ranges::min_element(stops, {}, distance) - stops.begin());

  const Rect box = row.cut_right(88, 8);
  const Slid slid = slider(ui, row,
                           {.label = label,
                            .value = shown(setting, value),
                            .help = std::string(setting.help),
                            .last = static_cast<int>(stops.size()) - 1,
                            .stop = stop,
                            .disabled = locked});
  if (slid.chosen) on_change(app, {&setting, stops[*slid.chosen]});

  const std::optional<int> pointed = slid.preview ? slid.preview : slid.chosen;
  if (!value_button(ui, box, "Type " + label, shown(setting, pointed ? stops[*pointed] : value),
                    locked))
    return;
  app.open(prompt_dialog(label,
                         std::string(setting.help) + " It takes " + range_text(setting) + ".",
                         value_text(setting, value),
                         [&setting, on_change](App& later, std::string_view text) -> Failure {
                           const Result<Assignment> change = parse_assignment(setting, text);
                           if (!change) return change.error();
                           on_change(later, *change);
                           return std::nullopt;
                         }));
}

}  // namespace

void setting_control(App& app, Column& column, const Setting& setting, const Settings& settings,
                     const std::function<void(App&, Assignment)>& on_change,
                     ControlOptions options) {
  Ui& ui = app.ui;
  const std::uint64_t value = setting.get(settings);
  const Rect row = labelled_row(ui, column, setting.label, setting.kind != SettingKind::choice);
  std::string help(setting.help);
  if (setting.kind == SettingKind::choice) {
    std::vector<Option> choices;
    for (const Choice& choice : setting.choices) {
      const char* const misfit =
          choice.suits(settings.encoding) ? "" : " (Needs another encoding.)";
      const bool unwritten = choice.name == "script" && app.session().run().spec().script.empty();
      choices.push_back({std::string(choice.name), std::string(choice.help) + misfit,
                         choice.rare || unwritten ? "More" : ""});
    }
    if (const auto picked = select(ui, row, std::string(setting.label), std::move(choices),
                                   static_cast<int>(value), options.locked)) {
      on_change(app, {&setting, static_cast<std::uint64_t>(*picked)});
    }
  } else {
    number_control(app, row, setting, value, on_change, options.locked);
  }
  column.gap(2);
  if (!options.with_help) return;
  if (!setting.live && options.of_a_run) help += " Restarts the run.";
  if (setting.kind == SettingKind::choice)
    help.append("\n")
        .append(setting.choice(value).name)
        .append(": ")
        .append(setting.choice(value).help);
  hint(ui, column, help);
  column.gap(12);
}

std::vector<Option> preset_options(const SettingsTable& table) {
  std::vector<Option> options;
  options.reserve(table.presets.size());
  for (const Preset& preset : table.presets)
    options.push_back({std::string(preset.label), std::string(preset.help)});
  return options;
}

}  // namespace evodoku
