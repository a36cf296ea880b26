#include "lab/design_parts.hpp"

#include <algorithm>
#include <utility>

#include "lab/plan_link.hpp"
#include "lab/plan_words.hpp"
#include "lab/suggestions.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

void choice_chips(Ui& ui, Column& column, lab::Factor& factor, const lab::Plan& plan) {
  std::vector<Button> chips;
  std::vector<std::uint64_t> values;
  for (std::uint64_t value = 0; value < factor.setting->choices.size(); ++value) {
    const Choice& choice = factor.setting->choice(value);
    const bool on = std::ranges::find(factor.values, value) != factor.values.end();
    const bool could_work = plan.factors.size() > 1 && plan.cases.empty()
                                ? choice.suits(plan.settings.encoding)
                                : lab::works(*factor.setting, value, plan);
    if (!on && !could_work) continue;
    chips.push_back({.label = std::string(choice.name), .on = on});
    values.push_back(value);
  }
  const std::optional<int> pressed = button_row(ui, column, chips);
  if (!pressed) return;
  const std::uint64_t value = values[*pressed];
  if (std::erase(factor.values, value) == 0)
    factor.values.insert(std::ranges::find_if(factor.values, [value](auto v) { return v > value; }),
                         value);
}

void number_list(Ui& ui, Column& column, lab::Factor& factor, PlanDraft& draft) {
  const Setting& setting = *factor.setting;
  std::string spaced;
  for (const std::uint64_t value : factor.values)
    spaced += (spaced.empty() ? "" : ", ") + value_text(setting, value);
  std::string& text = draft.typed.try_emplace(&setting, spaced).first->second;
  const bool edited = text_field(ui, column.row(44, 4), std::string(setting.label) + " values",
                                 text, FieldKind::line);
  const Result<lab::Factor> typed = read_list(draft.plan, setting, text);
  if (typed && edited) factor = *typed;
  if (!typed) callout(ui, column, typed.error().message, ui.theme.alert);
  hint(ui, column,
       setting.kind == SettingKind::rate
           ? "A list such as 0.1, 0.5, 1, or a sweep such as 0..1/0.25, in steps of 0.25."
           : "A list such as 2, 5, 10, or a sweep such as 2..10/4, in steps of 4.");
  column.gap(8);
}

void add_factor(App& app, Column& column, PlanDraft& draft) {
  lab::Plan& plan = draft.plan;
  std::vector<const Setting*> settings;
  std::vector<Option> options;
  for (const Setting& setting : plan.table()) {
    if (!lab::is_plannable(setting) || app.classroom.locks(setting.key) ||
        std::ranges::find(plan.factors, &setting, &lab::Factor::setting) != plan.factors.end())
      continue;
    settings.push_back(&setting);
    options.push_back({std::string(setting.label), std::string(setting.help)});
  }
  const std::optional<int> picked =
      menu_button(app.ui, column, "Vary a setting", std::move(options));
  if (!picked) return;
  // What happens at a stall is only a question if there are stalls.
  if (settings[*picked]->key == "on-stall" && plan.settings.stall == 0)
    plan.settings.stall = plan.values_of(*plan.preset).stall;
  plan.factors.push_back(lab::suggested_factor(*settings[*picked], plan));
}

void rival_menu(App& app, Column& column, PlanDraft& draft) {
  lab::Plan& plan = draft.plan;
  std::vector<lab::Case> rivals;
  std::vector<Option> options;
  const auto offer = [&](lab::Case rival, std::string_view help) {
    options.push_back({rival.name, std::string(help)});
    rivals.push_back(std::move(rival));
  };
  offer(lab::random_search(plan.table()),
        "A control: every individual is drawn at random, with no logic or local search.");
  offer({"Random mate", nullptr, {*parse_assignment(plan.table(), "mate", "random")}},
        "A control: the second parent is a new random individual.");
  if (&app.session().table() == &plan.table())
    offer(lab::case_of_run("Evolve's settings", app.session().fresh_spec()),
          "As they are now, with any code that they run.");
  for (const Preset& preset : plan.table().presets)
    offer(lab::whole_case(plan.table(), std::string(preset.label), preset, plan.values_of(preset)),
          preset.help);

  const std::optional<int> picked =
      menu_button(app.ui, column, "Add a preset or a control", std::move(options));
  if (!picked) return;
  const std::vector<std::string> losses = lab::add_rival(plan, std::move(rivals[*picked]));
  if (losses.empty()) return;
  draft.typed.clear();
  app.notice.reset();
  app.tell_all(losses);
}

}  // namespace

bool removable_row(Ui& ui, Column& column, const std::string& name, const std::string& detail) {
  Rect row = column.row(ui.control());
  const Rect close = row.cut_right(ui.control(), 4);
  ui.add({.role = "text", .label = name, .value = detail, .rect = row});
  ui.paint.text(row.cut_left(std::min(row.w, ui.paint.width(name, Type::strong)), 10), name,
                Type::strong, ui.theme.ink);
  if (row.w > 30) ui.paint.text(row, detail, Type::small, ui.theme.muted);
  return button(
      ui, close,
      {.label = "Remove " + name, .icon = Icon::close, .look = Look::quiet, .icon_only = true});
}

std::optional<int> menu_button(Ui& ui, Column& column, const std::string& label,
                               std::vector<Option> options) {
  const Button opener = {.label = label, .icon = Icon::plus};
  const Rect rect = column.row(ui.control(), 8).cut_left(std::min(column.w, width_of(ui, opener)));
  float& open = ui.memory(ui.id_for(label) + "/open");
  if (button(ui, rect, opener)) open = 1;
  // Menus hang from their anchor's right edge.
  return menu(ui, label, {rect.x, rect.y, 340, rect.h}, open, std::move(options), std::nullopt);
}

void factors_card(App& app, Column& column, PlanDraft& draft) {
  Ui& ui = app.ui;
  lab::Plan& plan = draft.plan;
  heading(ui, column.row(24, 2), "Compare", Type::heading);
  hint(ui, column,
       "Every combination is one configuration. Vary two things to see how they interact.");
  column.gap(6);

  for (std::size_t i = 0; i < plan.cases.size(); ++i) {
    const lab::Case& each = plan.cases[i];
    if (removable_row(ui, column, each.name, lab::case_in_words(each, plan)))
      plan.cases.erase(plan.cases.begin() + static_cast<std::ptrdiff_t>(i));
  }
  for (std::size_t i = 0; i < plan.factors.size(); ++i) {
    lab::Factor& factor = plan.factors[i];
    const std::string label(factor.setting->label);
    const bool removed = removable_row(ui, column, label, "");
    ui.scoped(label, [&] {
      if (factor.setting->kind == SettingKind::choice) {
        choice_chips(ui, column, factor, plan);
      } else {
        number_list(ui, column, factor, draft);
      }
    });
    if (!removed) continue;
    draft.typed.erase(factor.setting);
    plan.factors.erase(plan.factors.begin() + static_cast<std::ptrdiff_t>(i));
  }

  ui.paint.fill(column.row(17).centred(column.w, 1), ui.theme.hairline);
  if (plan.factors.size() < lab::kMostFactors) add_factor(app, column, draft);
  if (plan.cases.size() < lab::kMostCases && !app.classroom.locks("preset"))
    rival_menu(app, column, draft);
  column.gap(-8);
}

}  // namespace evodoku
