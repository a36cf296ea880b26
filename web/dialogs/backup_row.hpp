#pragma once

#include "app/app.hpp"

namespace evodoku {

/// The buttons that save all that the browser keeps to a file, and restore it.
void backup_row(App& app, ui::Column& column);

}  // namespace evodoku
