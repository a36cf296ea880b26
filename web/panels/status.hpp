#pragma once

#include "app/app.hpp"
#include "panels/transport.hpp"

namespace evodoku {

/// Where the run stands in words, and what could be done about it.
void status_line(App& app, ui::Column& column, Freedom freedom);

}  // namespace evodoku
