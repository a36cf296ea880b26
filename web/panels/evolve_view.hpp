#pragma once

#include "app/app.hpp"

namespace evodoku {

void evolve_view(App& app, const ui::Rect& area);

}  // namespace evodoku
