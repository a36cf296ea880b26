#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Every kind of problem. Choosing one closes the dialog.
void problems_tab(App& app, ui::Column& column);

}  // namespace evodoku
