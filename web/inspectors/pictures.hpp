#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/run.hpp"
#include "ui/grid_view.hpp"

// Pieces that several inspectors draw.

namespace evodoku {

/// The same two colours stand for A and B everywhere.
inline Colour side_colour(const Theme& theme, int side) { return theme.series[2 - side]; }

ui::GridLook genome_look(const Run& run, GenomeView genome);

struct Captioned {
  std::string caption;
  ui::GridLook look;
  std::optional<Colour> colour;
};

/// Grids side by side, or two to a row where they would be too small.
std::vector<ui::GridFrame> grid_row(ui::Ui& ui, ui::Column& column,
                                    const std::vector<Captioned>& grids);

/// The rectangle around a unit's cells.
ui::Rect unit_rect(const ui::GridFrame& frame, const Geometry& geometry, int unit);

/// Arrows either side of a value's name. They step through 0 to count - 1 and wrap round.
int stepper(ui::Ui& ui, ui::Rect row, const std::string& what, const std::string& shown, int value,
            int count);

/// A grid with each row's and column's score in its margins, the boxes' scores, and their sum.
/// Returns the unit that a press picked: by its score, or on the grid one of the same kind as
/// `unit`.
std::optional<int> score_picture(ui::Ui& ui, ui::Column& column, const Run& run, GenomeView genome,
                                 std::optional<int> unit);

struct Bar {
  std::string label;
  float value = 0;
  bool marked = false;
};

/// Labels are thinned out where they would collide.
void bar_chart(ui::Ui& ui, const ui::Rect& rect, const std::string& name,
               const std::string& summary, const std::vector<Bar>& bars);

}  // namespace evodoku
