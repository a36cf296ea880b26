#pragma once

#include "app/app.hpp"

namespace evodoku {

/// While a picture is being read.
Dialog photo_progress_dialog();
/// For showing where the grid is.
Dialog corners_dialog();
/// For a page with several puzzles.
Dialog choice_dialog();

}  // namespace evodoku
