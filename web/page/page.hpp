#pragma once

#include "app/app.hpp"

namespace evodoku {

/// The bar, any notice, the view and the dialogs.
void draw_page(App& app);

}  // namespace evodoku
