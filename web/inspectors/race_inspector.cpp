#include <algorithm>
#include <array>
#include <string_view>

#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspectors/inspectors.hpp"
#include "inspectors/pictures.hpp"
#include "panels/setting_control.hpp"
#include "problem/scripted_settings.hpp"
#include "settings/remarks.hpp"
#include "settings/short_form.hpp"
#include "ui/buttons.hpp"
#include "ui/chart_view.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

RunSpec rival_spec(const App& app) {
  const RunSpec own = app.session().fresh_spec();
  const std::string& chosen = app.desk().inspection.rival;
  std::vector<std::string> ignored;
  if (const Result<RunSpec> rival = parse_short_form(chosen, own, ignored);
      rival && !chosen.empty())
    return *rival;
  if (is_scripted(own.settings)) return *parse_short_form(own.preset->name, own, ignored);
  for (const std::string_view name : {"blocks", "geometric", "climber"}) {
    if (name != own.preset->name && own.table().find_preset(name))
      return *parse_short_form(name, own, ignored);
  }
  return *parse_short_form("textbook", own, ignored);
}

void change_rival(App& app, Assignment change) {
  RunSpec rival = rival_spec(app);
  change.apply_to(rival.settings);
  if (change.setting->key == "encoding") mend_settings(rival.settings, *rival.problem);
  if (const Failure failure = check_settings(rival.settings, *rival.problem)) {
    app.tell(failure->message, true);
  } else {
    app.desk().inspection.rival = write_short_form(rival);
  }
}

void rival_controls(App& app, Column& column, const RunSpec& rival) {
  Ui& ui = app.ui;
  if (const auto picked = select(ui, labelled_row(ui, column, "B's preset", false), "B's preset",
                                 preset_options(rival.table()),
                                 static_cast<int>(rival.preset - rival.table().presets.data()))) {
    app.desk().inspection.rival =
        write_short_form(RunSpec(rival.problem, rival.table().presets[*picked]));
  }
  column.gap(4);
  std::vector<const Setting*> settings;
  std::vector<Option> options;
  for (const Setting& setting : rival.table()) {
    if (!setting.applies(rival.settings)) continue;
    settings.push_back(&setting);
    options.push_back({std::string(setting.label)});
  }
  const Setting*& chosen = app.desk().inspection.rival_setting;
  const auto index = static_cast<int>((std::ranges::find(settings, chosen) - settings.begin()) %
                                      std::ssize(settings));
  chosen = settings[select(ui, labelled_row(ui, column, "Change B's", false), "Change B's", options,
                           index)
                        .value_or(index)];
  column.gap(4);
  ui.scoped("rival", [&] {
    setting_control(app, column, *chosen, as_shown(rival.table(), rival.settings), change_rival,
                    {.of_a_run = false});
    hint(ui, column, capitalised(remark_on(*chosen, rival.settings)));
  });
}

/// The pace quickens as it goes, so that on the logarithmic axis the lines grow steadily.
void run_race(App& app, Race& race) {
  const std::uint64_t target = race.work() + 1 +
                               static_cast<std::uint64_t>(static_cast<float>(race.work() + 10) *
                                                          app.ui.seconds_since_last_frame() * 1.6F);
  const std::uint64_t slice = work_per_slice(app.session().problem()) / 2;
  for (FrameBudget budget(app.busy() ? 2 : 5, race.run(0));
       race.work() < target && !race.finished() && budget.take_slice();) {
    race.advance(std::min(slice, target - race.work()));
  }
  app.ui.redraw();
}

}  // namespace

void race_inspector(App& app, Column& column) {
  Ui& ui = app.ui;
  Inspection& inspection = app.desk().inspection;
  const std::array specs = {app.session().fresh_spec(), rival_spec(app)};
  if (!inspection.race || inspection.race->spec(0) != specs[0] ||
      inspection.race->spec(1) != specs[1]) {
    inspection.race.emplace(specs[0], specs[1]);
    inspection.racing = false;
  }
  Race& race = *inspection.race;
  inspection.racing &= !race.finished();
  if (inspection.racing) run_race(app, race);

  if (!app.classroom.locks("solve")) rival_controls(app, column, specs[1]);

  Rect row = column.row(44, 6);
  const char* const action = inspection.racing ? "Pause the race"
                             : race.finished() ? "Race again"
                             : race.work() > 0 ? "Go on"
                                               : "Start the race";
  const bool pressed = button(ui, row.cut_left(160, 12),
                              {.label = action,
                               .icon = inspection.racing ? Icon::pause : Icon::play,
                               .look = Look::primary,
                               .disabled = app.session().status() == Status::no_solution,
                               .id = "Race"});
  figure(ui, row, "Work done", with_commas(std::max(race.run(0).work(), race.run(1).work())));
  std::vector<Captioned> shown;
  for (int side = 0; side < 2; ++side) {
    const Run& run = race.run(side);
    const bool changed = !changes_in(race.spec(side)).empty();
    const std::string caption = std::string(side == 0 ? "A: " : "B: ") +
                                std::string(run.spec().preset->label) +
                                (is_scripted(run.settings()) ? ", with code"
                                 : changed                   ? ", changed"
                                                             : "");
    shown.push_back({caption,
                     {.genes = run.genes(kBestEver), .with_others = true},
                     side_colour(ui.theme, side),
                     &run});
  }

  paragraph(ui, column,
            race.work() > 0 ? race.standing()
                            : "A has this page's settings, and B its own. Both get the "
                              "same seed and, at every moment, the same work: about one unit for "
                              "each individual tried. Neither gives up while the other goes on.");
  column.gap(10);
  const Chart chart = race.chart();
  chart_heading(ui, column, chart);
  chart_view(ui, column.row(160, 12), chart);
  if (pressed && !inspection.racing)
    ui.newly_focused = Rect{column.x, row.y, column.w, column.y - row.y};
  portrait_row(ui, column, race.run(0), shown);
  paragraph(ui, column,
            differences_in_words(specs[0].table(), specs[0].settings, specs[1].settings),
            Type::small, ui.theme.ink);
  column.gap(10);
  if (button_row(ui, column, {{.label = "Export the race", .disabled = race.work() == 0}}))
    app.sought = Sought::run_export;

  if (pressed && race.finished()) inspection.race.emplace(specs[0], specs[1]);
  inspection.racing ^= pressed;
}

}  // namespace evodoku
