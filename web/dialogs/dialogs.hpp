#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/app.hpp"

namespace evodoku {

/// Asks for a number. It stays open, with the text as typed, while `accept` finds a problem.
Dialog prompt_dialog(std::string title, std::string help, std::string text,
                     std::function<Problem(App&, std::string_view)> accept);

/// Paste, open, type in, choose from the library or generate.
Dialog puzzle_dialog();
/// The list of a file with several puzzles.
Dialog collection_dialog();
Dialog import_progress_dialog();

Dialog share_dialog();
Dialog about_dialog();

/// A dialog covers the notice bar, so one that can cause a notice shows it itself.
void show_notice(App& app, ui::Column& column);

}  // namespace evodoku
