#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/geometry.hpp"
#include "ui/ui.hpp"

namespace evodoku::ui {

/// Where a digit came from. The letters are what js/grid.js reads.
enum class Origin : char { given = 'g', deduced = 'd', evolved = 'e', revealed = 'r' };

struct CellLook {
  Digit digit = kBlank;
  Origin origin = Origin::evolved;
  Colour tint = {0, 0};
  /// Shown by a corner mark as well as by colour.
  bool conflict = false;
  /// A ring around the digit.
  std::optional<Colour> ring;
  /// A small digit in the corner.
  Digit note = kBlank;
  /// In ink, where the tint is what matters.
  bool plain = false;
};

struct GridLook {
  const Geometry* geometry;
  std::vector<CellLook> cells;
  std::optional<int> selected;
};

/// The givens bold, the other digits plain, and clashes marked.
GridLook look_of(const Geometry& geometry, GridView grid, GridView givens);

/// Where a grid's cells lie. They are all the same whole number of device pixels.
struct GridFrame {
  Rect rect;
  int size = 0;
  float step = 0;

  Rect cell(int index) const;
  std::optional<int> cell_at(Point point) const;
};

GridFrame frame_grid(const Ui& ui, const Rect& square, int size);

/// Only paints. Digits are left out where they would be too small to read.
void paint_grid(Ui& ui, const GridFrame& frame, const GridLook& look);

/// A picture of a grid, which screen readers get as a table.
GridFrame grid_picture(Ui& ui, const Rect& square, const std::string& label, const GridLook& look);

/// A grid on which a cell can be chosen by pointer or arrow keys. Above 1, `zoom` enlarges it, and
/// dragging pans. Returns a newly chosen cell.
std::optional<int> grid_view(Ui& ui, const Rect& square, const std::string& label,
                             const GridLook& look, float zoom = 1);

}  // namespace evodoku::ui
