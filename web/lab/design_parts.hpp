#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/lab_state.hpp"
#include "ui/fields.hpp"

namespace evodoku {

/// The cases, and the settings to vary.
/// Null unless the designer is on screen.
const lab::Plan* plan_being_designed(const App& app);
/// Makes it the draft's one problem.
void design_on(App& app, const AnyProblem& problem);

void factors_card(App& app, ui::Column& column, PlanDraft& draft);

/// Returns whether its button was pressed.
bool removable_row(ui::Ui& ui, ui::Column& column, const std::string& name,
                   const std::string& detail);
/// A button that adds one of the options. Returns the one picked.
std::optional<int> menu_button(ui::Ui& ui, ui::Column& column, const std::string& label,
                               std::vector<ui::Option> options);

}  // namespace evodoku
