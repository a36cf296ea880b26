#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "lab/design_parts.hpp"
#include "lab/lab_state.hpp"
#include "lab/plan_link.hpp"
#include "lab/suggestions.hpp"
#include "panels/prompt_dialog.hpp"
#include "panels/setting_control.hpp"
#include "settings/remarks.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

lab::Plan& draft_plan(App& app) { return lab_state(app).draft->plan; }

void base_card(App& app, Column& column, PlanDraft& draft) {
  Ui& ui = app.ui;
  lab::Plan& plan = draft.plan;
  heading(ui, column.row(24, 6), "Start from", Type::heading);
  if (const auto picked = select(ui, labelled_row(ui, column, "Preset", false), "Preset",
                                 preset_options(plan.table()),
                                 static_cast<int>(plan.preset - plan.table().presets.data()),
                                 app.classroom.locks("preset"))) {
    const Preset& preset = plan.table().presets[*picked];
    lab::use_settings(plan, preset, plan.values_of(preset));
    lab::refit_factors(plan);
    draft.own_limits = {};
  }
  const std::vector<std::string> changed = lab::changed_settings(*plan.preset, plan.settings, plan);
  hint(ui, column,
       std::string(plan.preset->help) +
           (changed.empty() ? "" : " Here with " + list_in_words(changed) + "."));
  column.gap(10);
  if (&app.session().table() == &plan.table() &&
      button_row(ui, column, {{.label = "Use Evolve's settings"}})) {
    lab::take_run(plan, app.session().fresh_spec());
    lab::refit_factors(plan);
  }

  if (fold(ui, column, "All settings", draft.settings_shown)) {
    column.gap(8);
    for (const Setting& setting : plan.table()) {
      const bool varied =
          std::ranges::find(plan.factors, &setting, &lab::Factor::setting) != plan.factors.end();
      if (varied || (setting.for_scripts && plan.script.empty()) || !lab::is_plannable(setting) ||
          app.classroom.hides(setting.key))
        continue;
      // A case or a factor may make any of them apply.
      setting_control(app, column, setting, as_shown(plan.table(), plan.settings),
                      [](App& later, Assignment change) {
                        change.apply_to(draft_plan(later).settings);
                        lab_state(later).draft->own_limits.add(change.setting->key);
                        if (change.setting->key == "encoding")
                          lab::refit_factors(draft_plan(later));
                      },
                      {.locked = app.classroom.locks(setting.key), .of_a_run = false});
    }
  }
  column.gap(-8);
}

void number_row(App& app, Column& column, const char* label, const char* key, std::uint64_t value,
                const char* help) {
  Ui& ui = app.ui;
  if (value_button(ui, labelled_row(ui, column, label, false), std::string("Type ") + label,
                   with_commas(value))) {
    app.open(
        prompt_dialog(label, help, std::to_string(value), [key](App& later, std::string_view text) {
          return lab::set_number(draft_plan(later), key, text);
        }));
  }
  hint(ui, column, help);
  column.gap(10);
}

void runs_card(App& app, Column& column, PlanDraft& draft) {
  Ui& ui = app.ui;
  const lab::Plan& plan = draft.plan;
  heading(ui, column.row(24, 6), "Runs", Type::heading);
  number_row(app, column, "Seeds", "runs", plan.runs,
             plan.has_puzzles()
                 ? "Runs of each configuration on each puzzle. More can show a smaller difference."
                 : "Runs of each configuration. More can show a smaller difference.");
  number_row(app, column, "First seed", "seed", plan.seed, "The seeds count up from here.");
  number_row(app, column, "Budget", "budget", plan.budget,
             "A run ends after this many evaluations. Logic and local search count "
             "too, at what they cost in time.");

  if (text_field(ui, labelled_row(ui, column, "Title", false), "Title", draft.title,
                 FieldKind::line, "Optional"))
    draft.plan.title = lab::clean_name(draft.title);
  column.gap(14);

  const Failure failure = draft.problem();
  if (failure) {
    callout(ui, column, failure->message, ui.theme.alert);
  } else {
    for (const std::string& sentence : draft.doubts())
      callout(ui, column, sentence, ui.theme.accent);
    if (draft.auditing()) ui.redraw();
    if (std::optional<lab::Plan> lifted = draft.without_limits();
        lifted && !app.classroom.locks("settings")) {
      hint(ui, column, "A stall or the generation limit can end these runs before the budget.");
      column.gap(8);
      if (button_row(ui, column, {{.label = "Let every run spend the budget"}}))
        draft.plan = std::move(*lifted);
    }
    paragraph(ui, column, lab::size_in_words(plan), Type::strong, ui.theme.ink);
    column.gap(8);
  }
  if (button(ui, column.row(44),
             {.label = "Run the experiment",
              .icon = Icon::play,
              .look = Look::primary,
              .disabled = failure.has_value()})) {
    draft.discard();  // The experiment holds the plan from now on.
    run_plan(app, plan);
  }
}

void design_code(App& app, Column& column, lab::Plan& plan) {
  const auto replace = [&](const Script& old, const Script& now) {
    const AnyProblem& problem = app.session().run().spec().problem;
    if (old == plan.problem()->own_script() && !problem->own_script().empty())
      return design_on(app, problem);
    lab::replace_script(plan, old, now);
  };
  if (app.classroom.locks("settings") || app.classroom.locks("code"))
    return code_cards(app, column, lab::listings_of(plan));
  code_cards(app, column, lab::listings_of(plan), replace);
}

}  // namespace

void lab_design(App& app, Column& column) {
  Ui& ui = app.ui;
  PlanDraft& draft = *lab_state(app).draft;
  screen_title(app, column, "Design an experiment");
  column.gap(10);
  side_by_side(
      column,
      [&](Column& left) {
        if (app.classroom.locks("settings")) {
          card(ui, left, "locked", [&](Column& inside) {
            paragraph(
                ui, inside,
                "This link has locked the settings of " + quote(lab::title_of(draft.plan)) + ".");
          });
          return;
        }
        card(ui, left, "base", [&](Column& inside) { base_card(app, inside, draft); });
        card(ui, left, "vary", [&](Column& inside) { factors_card(app, inside, draft); });
      },
      [&](Column& right) {
        card(ui, right, "puzzles", [&](Column& inside) { puzzles_card(app, inside, draft.plan); });
        if (!draft.problem()) design_code(app, right, draft.plan);
        card(ui, right, "runs", [&](Column& inside) { runs_card(app, inside, draft); });
      });
  if (draft.keep(lab_state(app).entries)) ui.redraw();
}

}  // namespace evodoku
