#include "sudoku/puzzle.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace evodoku {
namespace {

Failure find_duplicate(const Geometry& geometry, GridView givens, const Symbols& symbols) {
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    std::array<int, kMaxSize + 1> first_cell{};
    first_cell.fill(-1);
    for (const Cell cell : geometry.unit(unit)) {
      const Digit digit = givens[cell];
      if (digit != kBlank && first_cell[digit] >= 0) {
        return Error{"The digit " + symbols.of(digit) + " is given twice in " +
                     geometry.unit_name(unit) + ", at " + geometry.cell_name(first_cell[digit]) +
                     " and " + geometry.cell_name(cell) + "."};
      }
      first_cell[digit] = cell;
    }
  }
  return std::nullopt;
}

}  // namespace

Result<Puzzle> Puzzle::make(BoxShape shape, Grid givens, Symbols symbols) {
  if (!is_supported(shape)) return Error{"Boxes of " + to_string(shape) + " are not supported."};
  const Geometry& geometry = Geometry::of(shape);
  if (std::cmp_not_equal(givens.size(), geometry.cell_count())) {
    return Error{"Boxes of " + to_string(shape) + " need " + std::to_string(geometry.cell_count()) +
                 " cells, but the puzzle has " + std::to_string(givens.size()) + "."};
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (givens[cell] > shape.size()) {
      return Error{"The value " + std::to_string(givens[cell]) + " at " + geometry.cell_name(cell) +
                   " is too large: this grid's values go up to " + std::to_string(shape.size()) +
                   "."};
    }
  }
  if (Failure duplicate = find_duplicate(geometry, givens, symbols)) return *duplicate;
  return Puzzle(geometry, std::move(givens), std::move(symbols));
}

Puzzle Puzzle::empty(BoxShape shape) {
  const Geometry& geometry = Geometry::of(shape);
  return {geometry, Grid(geometry.cell_count(), kBlank)};
}

int Puzzle::given_count() const {
  return geometry_->cell_count() - static_cast<int>(std::ranges::count(givens_, kBlank));
}

Puzzle Puzzle::without(int cell) const {
  Puzzle fewer = *this;
  fewer.givens_[cell] = kBlank;
  return fewer;
}

bool is_solution(const Puzzle& puzzle, GridView grid) {
  if (grid.size() != puzzle.givens().size()) return false;
  const int size = puzzle.size();
  const BoxShape box = puzzle.shape();
  std::array<std::array<bool, kMaxSize + 1>, kMaxSize> in_row{};
  auto in_column = in_row;
  auto in_box = in_row;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int cell = row * size + column;
      const Digit digit = grid[cell];
      if (digit < 1 || digit > size) return false;
      if (puzzle.is_given(cell) && puzzle.givens()[cell] != digit) return false;
      const int box_index = row / box.rows * (size / box.columns) + column / box.columns;
      if (std::exchange(in_row[row][digit], true) ||
          std::exchange(in_column[column][digit], true) ||
          std::exchange(in_box[box_index][digit], true)) {
        return false;
      }
    }
  }
  return true;
}

std::vector<bool> find_conflicts(const Geometry& geometry, GridView grid) {
  std::vector<bool> conflicts(grid.size());
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    std::array<int, kMaxSize + 1> copies{};
    for (const Cell cell : geometry.unit(unit)) ++copies[grid[cell]];
    for (const Cell cell : geometry.unit(unit)) {
      if (grid[cell] != kBlank && copies[grid[cell]] > 1) conflicts[cell] = true;
    }
  }
  return conflicts;
}

}  // namespace evodoku
