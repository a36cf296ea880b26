#pragma once

#include "app/app.hpp"

namespace evodoku {

/// From browser storage. Anything unreadable there leaves the default.
void restore_preferences(App& app);
void choose_single_keys(App& app, bool on);
void choose_timer(App& app, bool on);
/// What stands in the Puzzle dialog's text box.
void keep_pasted(App& app, std::string text);
void choose_theme(App& app, ThemeChoice theme);

}  // namespace evodoku
