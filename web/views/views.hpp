#pragma once

#include "app/app.hpp"

namespace evodoku {

void evolve_view(App& app, const ui::Rect& area);
void editor_view(App& app, const ui::Rect& area);
void learn_view(App& app, const ui::Rect& area);
void lesson_card(App& app, ui::Column& column);

}  // namespace evodoku
