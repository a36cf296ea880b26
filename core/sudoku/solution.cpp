#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <utility>

#include "sudoku/puzzle.hpp"

// The independent check. It reads each clue as its setter would, and uses none of the primitives.

namespace evodoku {
namespace {

using Numbers = std::vector<int>;

bool all_differ(Numbers digits) {
  std::ranges::sort(digits);
  return std::ranges::adjacent_find(digits) == digits.end();
}

/// Whether no two cells at these distances down and across are as the test says.
bool no_two_cells(int size, const std::function<bool(int, int, int, int)>& test) {
  for (int a = 0; a < size * size; ++a) {
    for (int b = 0; b < size * size; ++b) {
      if (test(a, b, std::abs(a / size - b / size), std::abs(a % size - b % size))) return false;
    }
  }
  return true;
}

bool keeps_negative(const Clue& clue, GridView grid, int size) {
  return no_two_cells(size, [&](int a, int b, int down, int across) {
    if (down + across != 1) return false;
    for (std::size_t i = 0; i < clue.cells.size(); ++i) {
      if (clue.cells[i] == a && clue.cells[i ^ 1] == b) return false;
    }
    return std::ranges::any_of(clue.values, [&](int value) {
      return grid[a] == (clue.rule == Rule::non_consecutive  ? grid[b] + value
                         : clue.rule == Rule::negative_ratio ? grid[b] * value
                                                             : value - grid[b]);
    });
  });
}

bool keeps_extremes(const Clue& clue, GridView grid, int size) {
  const auto marked = [&](int cell) { return std::ranges::count(clue.cells, cell) > 0; };
  return no_two_cells(size, [&](int a, int b, int down, int across) {
    return down + across == 1 && marked(a) && !marked(b) &&
           (clue.rule == Rule::minimum ? grid[a] >= grid[b] : grid[a] <= grid[b]);
  });
}

bool keeps_disjoint(const Puzzle& puzzle, GridView grid) {
  const int size = puzzle.size();
  const auto [rows, columns] = puzzle.shape();
  return no_two_cells(size, [&](int a, int b, int down, int across) {
    return a != b && down % rows == 0 && across % columns == 0 && grid[a] == grid[b];
  });
}

bool keeps_diagonal(bool falling, GridView grid, int size) {
  Numbers digits(size);
  for (int i = 0; i < size; ++i) digits[i] = grid[(falling ? i : size - 1 - i) * size + i];
  return all_differ(digits);
}

bool keeps_renban(const Clue& clue, GridView grid) {
  return std::ranges::all_of(clue.cells, [&](int a) {
    return std::ranges::all_of(clue.cells, [&](int b) {
      const auto is_next = [&](int other) { return grid[other] == grid[a] + 1; };
      return grid[b] == grid[a] ? a == b
                                : grid[b] < grid[a] || std::ranges::any_of(clue.cells, is_next);
    });
  });
}

int sandwiched(const Numbers& digits, int size) {
  int sum = 0;
  bool inside = false;
  for (const int digit : digits) {
    const bool crust = digit == 1 || digit == size;
    inside ^= crust;
    sum += inside && !crust ? digit : 0;
  }
  return sum;
}

bool keeps_arrow(const Numbers& digits, int circled) {
  const auto shaft = digits.begin() + circled;
  return std::accumulate(digits.begin(), shaft, 0, [](int number, int digit) {
           return 10 * number + digit;
         }) == std::accumulate(shaft, digits.end(), 0);
}

bool keeps(const Puzzle& puzzle, const Clue& clue, GridView grid) {
  using enum Rule;
  const int size = puzzle.size();
  Numbers digits;
  digits.reserve(clue.cells.size());
  for (const Cell cell : clue.cells) digits.push_back(grid[cell]);
  const int sum = std::accumulate(digits.begin(), digits.end(), 0);
  const int value = clue.values.empty() ? sum : clue.values[0];
  const auto no_step = [&](auto test) {
    return std::ranges::adjacent_find(digits, test) == digits.end();
  };
  const auto no_leap = [&](int area) {
    return no_two_cells(size, [&](int a, int b, int down, int across) {
      return down * across == area && grid[a] == grid[b];
    });
  };
  const auto half = digits.begin() + std::ssize(digits) / 2;
  switch (clue.rule) {
    case jigsaw:
    case extra_region:
    case killer: return all_differ(digits) && sum == value;
    case diagonal: return keeps_diagonal(value == kFalling, grid, size);
    case disjoint_groups: return keeps_disjoint(puzzle, grid);
    case anti_knight: return no_leap(2);
    case anti_king: return no_leap(1);
    case non_consecutive:
    case negative_ratio:
    case negative_xv: return keeps_negative(clue, grid, size);
    case little_killer:
    case xv: return sum == value;
    case arrow: return keeps_arrow(digits, value);
    case sandwich: return sandwiched(digits, size) == value;
    case thermometer: return no_step(std::greater_equal());
    case difference: return std::abs(digits[0] - digits[1]) == value;
    case ratio: return digits[0] == value * digits[1] || digits[1] == value * digits[0];
    case odd:
    case even:
      return std::ranges::all_of(digits,
                                 [&](int digit) { return (digit % 2 == 1) == (clue.rule == odd); });
    case minimum:
    case maximum: return keeps_extremes(clue, grid, size);
    case renban: return keeps_renban(clue, grid);
    case whispers: return no_step([&](int a, int b) { return std::abs(a - b) < value; });
    case palindrome: return std::equal(digits.begin(), half, digits.rbegin());
    case between:
      return std::all_of(digits.begin() + 1, digits.end() - 1, [&](int digit) {
        return (digit - digits.front()) * (digit - digits.back()) < 0;
      });
    case clone: return std::equal(digits.begin(), half, half);
    case quadruple:
      return std::ranges::all_of(clue.values, [&](int digit) {
        return std::ranges::count(digits, digit) >= std::ranges::count(clue.values, digit);
      });
  }
  return false;
}

}  // namespace

bool is_solution(const Puzzle& puzzle, GridView grid) {
  if (grid.size() != puzzle.givens().size()) return false;
  const int size = puzzle.size();
  // A jigsaw's regions are among its clues, and its rows stand in for the boxes.
  const BoxShape box = has_rule(puzzle.rules(), Rule::jigsaw) ? BoxShape{1, size} : puzzle.shape();
  std::array<std::bitset<kMaxLargeSize + 1>, kMaxLargeSize> in_row{};
  auto in_column = in_row;
  auto in_box = in_row;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int cell = row * size + column;
      const Digit digit = grid[cell];
      if (digit < 1 || digit > size) return false;
      if (puzzle.is_given(cell) && puzzle.givens()[cell] != digit) return false;
      const int box_index = row / box.rows * (size / box.columns) + column / box.columns;
      if (in_row[row][digit] || in_column[column][digit] || in_box[box_index][digit]) return false;
      in_row[row][digit] = in_column[column][digit] = in_box[box_index][digit] = true;
    }
  }
  return std::ranges::all_of(puzzle.rules(),
                             [&](const Clue& clue) { return keeps(puzzle, clue, grid); });
}

}  // namespace evodoku
