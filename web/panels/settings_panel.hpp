#pragma once

#include "app/app.hpp"

namespace evodoku {

/// The preset and its main settings, with the rest folded away.
void settings_card(App& app, ui::Column& column, bool& all_shown);

}  // namespace evodoku
