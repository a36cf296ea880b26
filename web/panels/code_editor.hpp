#pragma once

#include <string>

#include "app/app.hpp"

namespace evodoku {

/// The desk's draft, and under it an error, whose line is marked. `tallest` is for long code.
void code_editor(App& app, ui::Column& column, const std::string& error, float tallest,
                 bool locked = false);
/// Nothing if there is none.
void printed_output(ui::Ui& ui, ui::Column& column, const std::string& output);

/// All the code that this browser has saved.
Dialog code_drafts_dialog();

}  // namespace evodoku
