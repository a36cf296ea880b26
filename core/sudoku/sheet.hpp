#pragma once

#include <algorithm>
#include <vector>

#include "sudoku/puzzle.hpp"

namespace evodoku {

constexpr int count_digits(GridView grid) {
  return static_cast<int>(std::ssize(grid) - std::ranges::count(grid, kBlank));
}

/// The digits of `under`, and those of `over` in its blanks. `over` may be empty.
inline Grid overlay(Grid under, GridView over) {
  for (std::size_t cell = 0; cell < over.size(); ++cell) {
    if (under[cell] == kBlank) under[cell] = over[cell];
  }
  return under;
}

/// The digits of `grid` in the cells that are not given.
inline Grid entries_in(Grid grid, GridView givens) {
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (givens[cell] != kBlank) grid[cell] = kBlank;
  }
  return grid;
}

/// A set for each cell.
using PencilMarks = std::vector<DigitSet>;

/// Those in the blanks of `filled`, or none at all if that leaves none.
inline PencilMarks marks_in(PencilMarks marks, GridView filled, int size) {
  marks.resize(filled.size());
  for (std::size_t cell = 0; cell < marks.size(); ++cell)
    marks[cell] &= filled[cell] == kBlank ? all_digits(size) : 0;
  return std::ranges::count(marks, 0U) < std::ssize(marks) ? marks : PencilMarks();
}

/// A grid as it stands on paper. Unlike a Puzzle's, its digits may clash.
struct Sheet {
  BoxShape shape;
  Grid givens;
  Symbols symbols{};
  /// Digits that someone has added. Blank where a cell is given, and empty if there are none.
  Grid entries{};
  /// They pass check_clues().
  Rules rules{};
  Evidence evidence{};
  /// Only for a sheet that was read: someone's pencil marks. Empty if there are none.
  PencilMarks marks{};

  Grid filled() const { return overlay(givens, entries); }
  /// The error names a clash of givens.
  Result<Puzzle> puzzle() const { return Puzzle::make(shape, givens, symbols, rules, evidence); }
  SharedGeometry geometry() const { return Geometry::make(shape, rules); }

  bool operator==(const Sheet&) const = default;
};

/// `grid` may repeat the givens.
inline Sheet sheet_of(const Puzzle& puzzle, const Grid& grid = {}) {
  const Grid entries = entries_in(grid, puzzle.givens());
  return {puzzle.shape(),   puzzle.givens(),
          puzzle.symbols(), count_digits(entries) > 0 ? entries : Grid{},
          puzzle.rules(),   puzzle.evidence()};
}

}  // namespace evodoku
