#pragma once

#include <functional>

#include "app/app.hpp"
#include "run/setting_values.hpp"

namespace evodoku {

/// A setting's label, control and line of help. `on_change` may be called in a later frame.
void setting_control(App& app, ui::Column& column, const Setting& setting, const Settings& settings,
                     const std::function<void(App&, Assignment)>& on_change, bool locked = false);

}  // namespace evodoku
