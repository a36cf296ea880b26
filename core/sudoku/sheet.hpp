#pragma once

#include <algorithm>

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

/// A grid as it stands on paper. Unlike a Puzzle's, its digits may clash.
struct Sheet {
  BoxShape shape;
  Grid givens;
  Symbols symbols{};
  /// Digits that someone has added. Blank where a cell is given, and empty if there are none.
  Grid entries{};
  /// They pass check_clues().
  Rules rules{};

  Grid filled() const { return overlay(givens, entries); }
  /// The error names a clash of givens.
  Result<Puzzle> puzzle() const { return Puzzle::make(shape, givens, symbols, rules); }
  SharedGeometry geometry() const { return Geometry::make(shape, rules); }

  bool operator==(const Sheet&) const = default;
};

/// `grid` may repeat the givens.
inline Sheet sheet_of(const Puzzle& puzzle, const Grid& grid = {}) {
  const Grid entries = entries_in(grid, puzzle.givens());
  return {puzzle.shape(), puzzle.givens(), puzzle.symbols(),
          count_digits(entries) > 0 ? entries : Grid{}, puzzle.rules()};
}

}  // namespace evodoku
