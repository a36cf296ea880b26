#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Paste, open, type in, choose from the library, generate or continue.
Dialog puzzle_dialog();
Dialog new_puzzle_dialog();
/// The list of a file with several puzzles.
Dialog collection_dialog();
Dialog import_progress_dialog();

Dialog problems_dialog();
Dialog share_dialog();
/// The charts and the history of the run on screen.
Dialog run_export_dialog();
Dialog about_dialog();
Dialog shortcuts_dialog();

}  // namespace evodoku
