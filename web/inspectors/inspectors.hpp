#pragma once

#include <string_view>

#include "app/app.hpp"
#include "ui/grid_view.hpp"

namespace evodoku {

/// The card that shows one inspector, with tabs to choose it.
void inspector_card(App& app, ui::Column& column);
bool is_inspector(std::string_view name);
void next_inspector(App& app);

void birth_inspector(App& app, ui::Column& column);
void score_inspector(App& app, ui::Column& column);
void population_inspector(App& app, ui::Column& column);
void parents_inspector(App& app, ui::Column& column);
void race_inspector(App& app, ui::Column& column);

/// Where the population inspector shows the true solution, rings the cells that have lost it.
void overlay_solution(App& app, ui::GridLook& look);

}  // namespace evodoku
