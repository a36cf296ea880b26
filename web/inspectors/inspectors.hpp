#pragma once

#include "app/app.hpp"

namespace evodoku {

/// The card that shows one inspector, with a menu of them all.
void inspector_card(App& app, ui::Column& column);
void next_inspector(App& app);

void birth_inspector(App& app, ui::Column& column);
void score_inspector(App& app, ui::Column& column);
void population_inspector(App& app, ui::Column& column);
void parents_inspector(App& app, ui::Column& column);
/// Its plot alone.
void parents_plot(App& app, ui::Column& column);
void ancestry_inspector(App& app, ui::Column& column);
void race_inspector(App& app, ui::Column& column);
void code_inspector(App& app, ui::Column& column);

}  // namespace evodoku
