#pragma once

#include "portraits/portrayer.hpp"
#include "solving/sudoku_space.hpp"
#include "ui/grid_view.hpp"

namespace evodoku {

const Portrayer& grid_portrayer();

/// The run must be of a Sudoku.
inline const SudokuSpace& sudoku_space_of(const Run& run) {
  return static_cast<const SudokuSpace&>(run.space());
}

/// One individual: givens, cells fixed by propagation, evolved digits and conflicts. No genes give
/// the puzzle.
ui::GridLook individual_look(const Run& run, GenesView genes);

/// The rectangle around some cells of one unit.
ui::Rect rect_around(const ui::GridFrame& frame, int first_cell, int last_cell);

}  // namespace evodoku
