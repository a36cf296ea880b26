#pragma once

#include "app/app.hpp"

namespace evodoku {

/// A dialog covers the notice bar, so one that can cause a notice shows it itself.
void show_notice(App& app, ui::Column& column);

/// The same for a view that shows notices itself.
void notice_box(App& app, ui::Column& column);

}  // namespace evodoku
