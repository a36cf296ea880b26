#include "panels/settings_panel.hpp"

#include "panels/prompt_dialog.hpp"
#include "panels/setting_control.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void preset_picker(App& app, Column& column) {
  Ui& ui = app.ui;
  const Preset& current = *app.session().run().spec().preset;
  const auto chosen = static_cast<int>(&current - presets().data());
  std::vector<std::string> labels;
  for (const Preset& preset : presets()) labels.emplace_back(preset.label);
  const std::optional<int> picked =
      column.w >= 420 && !app.classroom.locks("preset")
          ? segments(ui, column.row(ui.control() + 4, 8), "Preset", labels, chosen)
          : select(ui, labelled_row(ui, column, "Preset", false), "Preset", preset_options(),
                   chosen, app.classroom.locks("preset"));
  if (picked) app.send(command::UsePreset{&presets()[*picked]});
  hint(ui, column, current.help);
  column.gap(12);
}

void seed_control(App& app, Column& column) {
  Ui& ui = app.ui;
  const std::string help =
      "Every random choice follows from this number, so the same seed gives the same run.";
  const std::string seed = std::to_string(app.session().run().spec().seed);
  if (value_button(ui, labelled_row(ui, column, "Seed", false), "Seed", seed,
                   app.classroom.locks("seed"))) {
    app.open(prompt_dialog("Seed", help, seed, [](App& later, std::string_view text) -> Failure {
      const Result<std::uint64_t> number = parse_seed(text);
      if (!number) return number.error();
      later.send(command::UseSeed{*number});
      return std::nullopt;
    }));
  }
  hint(ui, column, help);
  column.gap(12);
}

}  // namespace

void settings_card(App& app, Column& column, bool& all_shown) {
  Ui& ui = app.ui;
  const Session& session = app.session();
  const Settings settings = session.settings();
  const auto controls = [&](Column& inside, bool main) {
    for (const Setting& setting : settings_table()) {
      if (setting.main != main || !setting.applies(settings) || app.classroom.hides(setting.key))
        continue;
      setting_control(app, inside, setting, settings,
                      [](App& later, Assignment change) { later.send(command::Set{change}); },
                      {.locked = app.classroom.locks(setting.key)});
    }
  };

  if (app.classroom.hides("settings")) return;
  card(ui, column, "settings", [&](Column& inside) {
    if (!app.classroom.hides("preset")) preset_picker(app, inside);
    controls(inside, true);
    if (fold(ui, inside, "All settings", all_shown)) {
      inside.gap(8);
      controls(inside, false);
      if (!app.classroom.hides("seed")) seed_control(app, inside);
    }
    const Preset& preset = *session.run().spec().preset;
    const bool altered = settings != preset.settings(session.puzzle().size());
    if (altered && !app.classroom.locks("preset") &&
        button_row(ui, inside, {{.label = "Restore the preset's values"}})) {
      app.send(command::UsePreset{&preset});
    }
    inside.gap(-8);
  });
}

}  // namespace evodoku
