#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Every way to a puzzle or another problem. The second starts at making one.
Dialog open_dialog();
Dialog new_puzzle_dialog();
/// The list of a file with several puzzles.
Dialog collection_dialog();
Dialog import_progress_dialog();

Dialog share_dialog();
/// The charts and the history of the run on screen.
Dialog run_export_dialog();
Dialog about_dialog();
Dialog shortcuts_dialog();

}  // namespace evodoku
