#include <algorithm>
#include <utility>

#include "app/library.hpp"
#include "base/text.hpp"
#include "lab/design_parts.hpp"
#include "lab/lab_state.hpp"
#include "lab/plan_link.hpp"
#include "lab/suggestions.hpp"
#include "panels/prompt_dialog.hpp"
#include "panels/setting_control.hpp"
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
  if (const auto picked =
          select(ui, labelled_row(ui, column, "Preset", false), "Preset", preset_options(),
                 static_cast<int>(plan.preset - presets().data()))) {
    const Preset& preset = presets()[*picked];
    lab::use_settings(plan, preset, preset.settings(plan.size()));
    lab::refit_factors(plan);
  }
  std::vector<std::string> changed;
  for (const Setting& setting : settings_table()) {
    if (lab::is_plannable(setting) &&
        setting.field.get(plan.settings) != setting.field.get(plan.preset->settings(plan.size())))
      changed.push_back(std::string(setting.key) + " " + value_text(setting, plan.settings));
  }
  hint(ui, column,
       std::string(plan.preset->help) +
           (changed.empty() ? "" : " Here with " + list_in_words(changed) + "."));
  column.gap(10);
  if (button_row(ui, column, {{.label = "Use Evolve's settings"}})) {
    lab::use_settings(plan, app.session().preset(), app.session().settings());
    plan.script = app.session().run().spec().script;
    lab::refit_factors(plan);
  }

  if (fold(ui, column, "All settings", draft.settings_shown)) {
    column.gap(8);
    for (const Setting& setting : settings_table()) {
      const bool varied =
          std::ranges::find(plan.factors, &setting, &lab::Factor::setting) != plan.factors.end();
      if (varied || !lab::is_plannable(setting)) continue;
      // A case or a factor may make any of them apply.
      setting_control(app, column, setting, plan.settings,
                      [](App& later, Assignment change) {
                        change.apply_to(draft_plan(later).settings);
                        if (change.setting->key == "encoding")
                          lab::refit_factors(draft_plan(later));
                      },
                      {.of_a_run = false});
    }
  }
  column.gap(-8);
}

/// A puzzle of another size cannot join the others, so it replaces them.
void take_puzzles(lab::Plan& plan, const std::vector<lab::NamedPuzzle>& puzzles) {
  const int size_before = plan.size();
  if (puzzles[0].puzzle.size() != size_before) plan.puzzles.clear();
  for (const auto& [name, puzzle] : puzzles) {
    const auto same = [&](const lab::NamedPuzzle& each) {
      return each.puzzle.givens() == puzzle.givens() && each.puzzle.shape() == puzzle.shape() &&
             each.puzzle.rules() == puzzle.rules();
    };
    if (std::ranges::none_of(plan.puzzles, same)) lab::add_puzzle(plan, name, puzzle);
  }
  lab::refit_preset(plan, size_before);
}

void puzzles_card(App& app, Column& column, lab::Plan& plan) {
  Ui& ui = app.ui;
  heading(ui, column.row(24, 4), "Puzzles", Type::heading);
  for (std::size_t i = 0; i < plan.puzzles.size(); ++i) {
    const auto& [name, puzzle] = plan.puzzles[i];
    if (removable_row(
            ui, column, name,
            size_in_words(puzzle.size()) + ", " + count_of(puzzle.given_count(), "given")))
      plan.puzzles.erase(plan.puzzles.begin() + static_cast<std::ptrdiff_t>(i));
  }

  std::vector<Option> options;
  const auto offer = [&](const std::string& name, const std::string& help, int size) {
    const bool replaces = size != plan.size() && !plan.puzzles.empty();
    options.push_back({name, size_in_words(size) + ", " + help +
                                 (replaces ? ". Replaces those of another size." : "")});
  };
  offer("The puzzle in Evolve", "as it is now", app.session().puzzle().size());
  offer("The standard five", "three easy, a medium and a hard", 9);
  for (const LibraryPuzzle& each : library()) offer(each.name, each.grade, each.puzzle.size());
  column.gap(6);
  const std::optional<int> picked = menu_button(ui, column, "Add puzzles", std::move(options));
  if (picked == 0) take_puzzles(plan, {{app.desk().title, app.session().puzzle()}});
  if (picked == 1) take_puzzles(plan, lab::standard_puzzles());
  if (picked >= 2)
    take_puzzles(plan, {{library()[*picked - 2].name, library()[*picked - 2].puzzle}});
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
             "Runs of each configuration on each puzzle. More can show a smaller difference.");
  number_row(app, column, "First seed", "seed", plan.seed, "The seeds count up from here.");
  number_row(app, column, "Budget", "budget", plan.budget,
             "A run has failed after this many evaluations. Propagation and local search count "
             "too, at what they cost in time.");

  if (text_field(ui, labelled_row(ui, column, "Title", false), "Title", draft.title,
                 FieldKind::line, "Optional"))
    draft.plan.title = lab::clean_name(draft.title);
  column.gap(14);

  Failure failure = typing_problem(draft);
  if (!failure) failure = lab::check_plan(plan);
  if (failure) {
    callout(ui, column, failure->message, ui.theme.alert);
  } else {
    for (const std::string& sentence : lab::idle_settings(plan))
      callout(ui, column, sentence, ui.theme.accent);
    paragraph(ui, column, lab::size_in_words(plan), Type::strong, ui.theme.ink);
    column.gap(8);
  }
  if (button(ui, column.row(44),
             {.label = "Run the experiment",
              .icon = Icon::play,
              .look = Look::primary,
              .disabled = failure.has_value()}))
    run_plan(app, plan);
}

}  // namespace

void lab_design(App& app, Column& column) {
  Ui& ui = app.ui;
  PlanDraft& draft = *lab_state(app).draft;
  screen_title(app, column, "Design an experiment");
  column.gap(10);
  const lab::Plan before = draft.plan;
  side_by_side(
      column,
      [&](Column& left) {
        card(ui, left, "base", [&](Column& inside) { base_card(app, inside, draft); });
        card(ui, left, "vary", [&](Column& inside) { factors_card(app, inside, draft); });
      },
      [&](Column& right) {
        card(ui, right, "puzzles", [&](Column& inside) { puzzles_card(app, inside, draft.plan); });
        card(ui, right, "runs", [&](Column& inside) { runs_card(app, inside, draft); });
      });
  if (draft.plan != before) ui.redraw();
}

}  // namespace evodoku
