#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "ui/grid_view.hpp"

namespace evodoku {

/// Whether the board shows the best ever, as it does once a run with no target has ended, and not
/// the best alive.
bool shows_best_ever(const Session& session);

/// Takes a zoom button from the right of the row, where a grid of this size needs one.
void zoom_button(App& app, ui::Rect& row, int size);
bool is_zoomed(const App& app, int size);

std::string title_of(const Desk& desk);
/// "36 givens, one solution, easy".
std::string facts_of(const Desk& desk);

/// Opens the puzzle for editing at a cell, and may type a digit there. Empty where it is fixed.
using EditAt = std::function<void(int cell, std::optional<Digit> typed)>;

/// The problem's name, size and number of solutions.
void board_caption(App& app, ui::Column& column, const EditAt& edit_at = {});
void board(App& app, const ui::Rect& square, const EditAt& edit_at = {});
/// As much of it as fits the row.
void board_legend(App& app, ui::Rect row);

}  // namespace evodoku
