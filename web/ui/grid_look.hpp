#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "sudoku/sheet.hpp"
#include "ui/ui.hpp"

// What a grid shows, and its painting.

namespace evodoku::ui {

/// Where a digit came from. The letters are what js/grid.js reads.
enum class Origin : char {
  given = 'g',
  deduced = 'd',
  evolved = 'e',
  revealed = 'r',
  player = 'p'
};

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
  /// It has a frame that asks for a second look.
  bool doubted = false;
  /// The backdrop shows a digit that the grid no longer has.
  bool crossed_out = false;
  /// Local search has yet to fill it.
  bool gap = false;
  /// Pencil marks, and those of them that stand out or are crossed out.
  DigitSet marks = 0;
  DigitSet lit = 0;
  DigitSet struck = 0;
};

struct GridLook {
  SharedGeometry geometry;
  Symbols symbols;
  std::vector<CellLook> cells;
  std::optional<int> selected;
  /// The cell that a zoomed grid pans to, if not the selected one.
  std::optional<int> in_view;

  /// The digit whose pencil marks are tinted.
  Digit echoed = kBlank;

  struct Mark {
    int cell = 0;
    Digit digit = kBlank;
  };
  std::vector<std::pair<Mark, Mark>> arrows;
  /// Whether the rows and columns are numbered, in the margin. A zoomed grid's always are.
  bool numbered = false;
  /// A picture of the grid. The digits then stand in its cells' corners.
  Bitmap* backdrop = nullptr;
};

/// The givens bold, the other digits plain, and clashes marked.
GridLook look_of(const Puzzle& puzzle, GridView grid);
/// The same, with a tint on the clashes.
GridLook look_of(const Sheet& sheet, const Theme& theme);

/// A band of colour that crosses the grid once. `age` is in seconds, and is moved on.
void flourish(Ui& ui, GridLook& look, float& age);

/// Where a grid's cells lie. They are all the same whole number of device pixels.
struct GridFrame {
  Rect rect;
  int size = 0;
  float step = 0;

  Rect cell(int index) const;
  std::optional<int> cell_at(Point point) const;
};

/// `margin` is in cells.
GridFrame frame_grid(const Ui& ui, const Rect& square, int size, float margin = 0);
/// With room for the clues outside it.
GridFrame frame_grid(const Ui& ui, const Rect& square, const Geometry& geometry);

/// Only paints. Digits are left out where they would be too small to read.
void paint_grid(Ui& ui, const GridFrame& frame, const GridLook& look);
/// What stands for a digit that is too small to read. `depth` is from 0 to 1.
Colour shade_of(const Theme& theme, Origin origin, float depth);

}  // namespace evodoku::ui
