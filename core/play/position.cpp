#include "play/position.hpp"

#include <algorithm>

#include "sudoku/sheet.hpp"

namespace evodoku::play {
namespace {

void fill_marks(const Puzzle& puzzle, Position& position) {
  const Grid grid = overlay(puzzle.givens(), position.entries);
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (grid[cell] != kBlank || position.marks[cell] != 0) continue;
    position.marks[cell] = all_digits(puzzle.size());
    for (const Cell peer : puzzle.geometry().peers(cell)) {
      if (grid[peer] != kBlank) position.marks[cell] &= ~only(grid[peer]);
    }
  }
}

void write_in_cell(const Puzzle& puzzle, Position& position, const Move& move) {
  Digit& entry = position.entries[move.cell];
  DigitSet& marks = position.marks[move.cell];
  if (move.kind == Move::Kind::erase) {
    if (entry == kBlank) marks = 0;
    entry = kBlank;
  } else if (move.kind == Move::Kind::put) {
    entry = move.digit;
    for (const Cell peer : puzzle.geometry().peers(move.cell))
      position.marks[peer] &= ~only(move.digit);
  } else if (entry == kBlank) {
    marks ^= only(move.digit);
  }
}

}  // namespace

Position Position::start(const Puzzle& puzzle) {
  return {Grid(puzzle.givens().size(), kBlank), std::vector<DigitSet>(puzzle.givens().size())};
}

bool Position::has_marks() const { return std::ranges::count(marks, 0U) < std::ssize(marks); }

bool Position::is_blank() const { return count_digits(entries) == 0 && !has_marks(); }

Position after(const Puzzle& puzzle, Position position, const Move& move) {
  if (move.kind == Move::Kind::restart) return Position::start(puzzle);
  if (is_finished(puzzle, position)) return position;
  if (move.kind == Move::Kind::fill_marks) {
    fill_marks(puzzle, position);
  } else if (move.kind == Move::Kind::clear_marks) {
    std::ranges::fill(position.marks, 0);
  } else if (!puzzle.is_given(move.cell)) {
    write_in_cell(puzzle, position, move);
  }
  return position;
}

bool is_finished(const Puzzle& puzzle, const Position& position) {
  return is_solution(puzzle, overlay(puzzle.givens(), position.entries));
}

}  // namespace evodoku::play
