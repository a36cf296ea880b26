#include "play/position.hpp"

#include <algorithm>

#include "exact/doubt.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku::play {
namespace {

DigitSet held_by_peers(const Puzzle& puzzle, GridView grid, int cell) {
  DigitSet held = 0;
  for (const Cell peer : puzzle.geometry().peers(cell)) {
    if (grid[peer] != kBlank) held |= only(grid[peer]);
  }
  return held;
}

void fill_marks(const Puzzle& puzzle, Position& position) {
  for (int cell = 0; cell < std::ssize(position.marks); ++cell) {
    if (puzzle.is_given(cell) || position.entries[cell] != kBlank || position.marks[cell] != 0)
      continue;
    const DigitSet open = all_digits(puzzle.size()) & ~held_by_peers(puzzle, puzzle.givens(), cell);
    position.rubbed[cell] = open & held_by_peers(puzzle, position.entries, cell);
    position.marks[cell] = open & ~position.rubbed[cell];
  }
}

void set_entry(const Puzzle& puzzle, Position& position, int cell, Digit digit) {
  position.entries[cell] = digit;
  for (const Cell peer : puzzle.geometry().peers(cell)) {
    const DigitSet noted = position.marks[peer] | position.rubbed[peer];
    position.rubbed[peer] |= digit == kBlank ? 0 : noted & only(digit);
    position.rubbed[peer] &= held_by_peers(puzzle, position.entries, peer);
    position.marks[peer] = noted & ~position.rubbed[peer];
  }
}

void write_in_cell(const Puzzle& puzzle, Position& position, const Move& move) {
  const int cell = move.cell;
  const bool filled = position.entries[cell] != kBlank;
  if (move.kind == Move::Kind::put) {
    set_entry(puzzle, position, cell, move.digit);
  } else if (move.kind == Move::Kind::erase && filled) {
    set_entry(puzzle, position, cell, kBlank);
  } else if (move.kind == Move::Kind::erase && position.marks[cell] != 0) {
    position.marks[cell] = position.rubbed[cell] = 0;
  } else if (move.kind == Move::Kind::mark && !filled) {
    position.marks[cell] ^= only(move.digit);
    position.rubbed[cell] &= ~only(move.digit);
  }
}

}  // namespace

Position Position::start(const Puzzle& puzzle) {
  const std::vector<DigitSet> none(puzzle.givens().size());
  return {Grid(none.size(), kBlank), none, none};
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
    std::ranges::fill(position.rubbed, 0);
  } else if (!puzzle.is_given(move.cell)) {
    write_in_cell(puzzle, position, move);
  }
  return position;
}

Position with_entries(const Puzzle& puzzle, Position position, GridView entries) {
  for (int cell = 0; cell < std::ssize(position.entries); ++cell) {
    if (puzzle.is_given(cell)) position.marks[cell] = position.rubbed[cell] = 0;
    const Digit digit = entries.empty() || puzzle.is_given(cell) ? kBlank : entries[cell];
    if (digit != position.entries[cell]) set_entry(puzzle, position, cell, digit);
  }
  return position;
}

bool is_finished(const Puzzle& puzzle, const Position& position) {
  const Grid grid = overlay(puzzle.givens(), position.entries);
  return is_solution(puzzle, grid) && !doubt_about_answer(puzzle, grid, Solutions::one);
}

}  // namespace evodoku::play
