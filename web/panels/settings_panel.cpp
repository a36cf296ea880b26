#include "panels/settings_panel.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "panels/prompt_dialog.hpp"
#include "panels/setting_control.hpp"
#include "panels/transport.hpp"
#include "progress/narration.hpp"
#include "settings/remarks.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void preset_picker(App& app, Column& column, bool with_source) {
  Ui& ui = app.ui;
  const SettingsTable& table = app.session().table();
  const Preset& current = app.session().preset();
  if (const auto picked =
          select(ui, labelled_row(ui, column, "Preset", false), "Preset", preset_options(table),
                 static_cast<int>(&current - table.presets.data()), app.classroom.locks("preset")))
    app.send(command::UsePreset{&table.presets[*picked]});
  const Settings untouched = app.session().problem().settings(current);
  std::vector<std::string> changes;
  for (const Assignment& change : changes_from(table, untouched, app.session().settings())) {
    if (!app.classroom.hides(change.setting->key)) changes.push_back(change_in_words(change));
  }
  const std::string_view help =
      is_lone_search(table, untouched)
          ? "At this size it is no GA: logic fixes what it can, and one grid is searched."
          : current.help;
  // Its description may no longer be true.
  hint(
      ui, column,
      (changes.empty() ? std::string(help) : "With your changes: " + list_in_words(changes) + ".") +
          (with_source && !current.source.empty() ? " After " + std::string(current.source) + "."
                                                  : ""));
  column.gap(10);
}

void remark(Ui& ui, Column& column, const std::string& text) {
  if (text.empty()) return;
  paragraph(ui, column, capitalised(text), Type::small, ui.theme.series[1]);
  column.gap(12);
}

void edit_list(App& app, Column& column) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  if (run.spec().edits.empty()) return;
  column.gap(6);
  heading(ui, column.row(24), "Changed during this run");
  for (std::size_t i = 0; i < run.spec().edits.size(); ++i) {
    const Button remove = {
        .label = "Remove",
        .look = Look::quiet,
        .disabled = app.classroom.locks(run.spec().edits[i].change.setting->key)};
    Button early = remove;
    early.label = "From the start";
    const std::string text = edit_in_words(run, i);
    const float width = column.w - width_of(ui, remove) - width_of(ui, early);
    const float height = paragraph_height(ui, text, Type::small, width);
    Rect row = column.row(std::max(ui.control(), height));
    Column words = Column::in(row.cut_left(width).centred(width, height));
    paragraph(ui, words, text, Type::small, ui.theme.series[1]);
    if (button(ui, row.cut_left(width_of(ui, early)), early)) app.send(command::StartWithEdit{i});
    if (button(ui, row, remove)) app.send(command::RemoveEdit{i});
  }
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
    for (const Setting& setting : session.table()) {
      // Under a script's loop, the few that are left all matter.
      if ((setting.main || settings.has_own_loop()) != main || !setting.applies(settings) ||
          app.classroom.hides(setting.key))
        continue;
      setting_control(app, inside, setting, as_shown(session.table(), settings),
                      [](App& later, Assignment change) { later.send(command::Set{change}); },
                      {.locked = app.classroom.locks(setting.key), .with_help = all_shown});
      if (all_shown) remark(ui, inside, remark_on(setting, settings));
    }
  };

  if (app.classroom.hides("settings")) return;
  card(ui, column, "settings", [&](Column& inside) {
    if (session.shows_solves_run()) {
      hint(ui, inside, "These settings are for Run. Solve has its own: the Memetic preset.");
      inside.gap(8);
    }

    if (!app.classroom.hides("preset") && !settings.has_own_loop())
      preset_picker(app, inside, all_shown);
    controls(inside, true);
    if (!all_shown) {
      for (const std::string& text : remarks_on(session.table(), settings))
        remark(ui, inside, text);
    }
    edit_list(app, inside);
    undo_row(app, inside);
    if (fold(ui, inside, "All settings", all_shown)) {
      inside.gap(8);
      controls(inside, false);
      if (!app.classroom.hides("seed")) seed_control(app, inside);
    }
    const Preset& preset = session.preset();
    const bool altered = settings != session.problem().settings(preset);
    if (altered && !app.classroom.locks("preset") &&
        button_row(ui, inside, {{.label = "Restore the preset's values"}})) {
      app.send(command::UsePreset{&preset});
    }
    inside.gap(-8);
  });
}

}  // namespace evodoku
