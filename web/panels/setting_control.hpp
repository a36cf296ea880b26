#pragma once

#include <functional>
#include <vector>

#include "app/app.hpp"
#include "problem/setting_values.hpp"
#include "ui/fields.hpp"

namespace evodoku {

struct ControlOptions {
  bool locked = false;
  /// Whether there is a run that some settings would restart.
  bool of_a_run = true;
  bool with_help = true;
};

/// A setting's label, control and line of help. `on_change` may be called in a later frame.
void setting_control(App& app, ui::Column& column, const Setting& setting, const Settings& settings,
                     const std::function<void(App&, Assignment)>& on_change,
                     ControlOptions options = {});

/// In the table's order.
std::vector<ui::Option> preset_options(const SettingsTable& table);

}  // namespace evodoku
