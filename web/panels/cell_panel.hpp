#pragma once

#include "panels/board.hpp"

namespace evodoku {

/// What can be done with the chosen cell of a puzzle that is not being evolved.
void cell_actions(App& app, ui::Column& column, const EditAt& edit_at);

}  // namespace evodoku
