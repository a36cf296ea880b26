#pragma once

#include <optional>
#include <string>

#include "app/app.hpp"

namespace evodoku {

/// The desk's draft, and under it an error, whose line is marked. `tallest` is for long code.
void code_editor(App& app, ui::Column& column, const std::string& error, float tallest,
                 bool locked = false);
/// Runs the desk's draft, or says what is wrong with it.
void run_code(App& app);
/// The same once the draft has been loaded, and any problem that it defines.
void run_script(App& app, const Script& script, std::optional<AnyProblem> problem);

/// Nothing if there is none.
void printed_output(ui::Ui& ui, ui::Column& column, const std::string& output);

/// All the code that this browser has saved.
Dialog code_drafts_dialog();

}  // namespace evodoku
