#include "sudoku/cover.hpp"

#include <algorithm>

namespace evodoku {

Needs::Needs(const Geometry& geometry)
    : geometry_(&geometry),
      size_(geometry.size()),
      cells_(geometry.cell_count()),
      place_in_box_(cells_) {
  for (int i = 0; i < cells_; ++i)
    place_in_box_[geometry.units(UnitKind::box)[i]] = static_cast<std::uint8_t>(i % size_);
}

Cover::Cover(const Puzzle& puzzle)
    : geometry_(&Geometry::of(puzzle.shape())),
      needs_(*geometry_),
      placed_(puzzle.givens()),
      left_(needs_.count()) {
  const std::vector<WideSet> given = digits_by_unit(*geometry_, placed_);
  std::vector<bool> met(needs_.count());
  for (Cell cell = 0; cell < static_cast<Cell>(placed_.size()); ++cell) {
    if (placed_[cell] != kBlank) {
      for (const int need : needs_.met_by({cell, placed_[cell]})) met[need] = true;
      continue;
    }
    ++open_cells_;
    const auto [row, column, box] = geometry_->units_of(cell);
    for (WideSet rest = WideSet::below(puzzle.size()) & ~(given[row] | given[column] | given[box]);
         !rest.empty(); rest = rest.rest())
      toggle({cell, static_cast<Digit>(rest.first() + 1)});
  }
  for (int need = 0; need < needs_.count(); ++need) {
    contradicted_ |= !met[need] && left_[need].empty();
    if (left_[need].count() == 1) singles_.push_back(need);
  }
}

void Cover::toggle(CoverOption option) {
  const std::array<int, 4> needs = needs_.met_by(option);
  const std::array<int, 4> numbers = needs_.numbers_of(option);
  for (int i = 0; i < 4; ++i) left_[needs[i]] ^= WideSet::of(numbers[i]);
}

void Cover::strike(CoverOption option) {
  toggle(option);
  trail_.push_back(option);
  ++effort_;
  for (const int need : needs_.met_by(option)) {
    contradicted_ |= left_[need].empty();
    if (left_[need].rest().empty()) singles_.push_back(need);
  }
}

void Cover::place(CoverOption option) {
  const std::array<int, 4> needs = needs_.met_by(option);
  const std::array<int, 4> numbers = needs_.numbers_of(option);
  for (int i = 0; i < 4; ++i) {
    for (WideSet rest = left_[needs[i]] ^ WideSet::of(numbers[i]); !rest.empty();
         rest = rest.rest())
      strike(needs_.option(needs[i], rest.first()));
  }
  toggle(option);
  trail_.push_back(option);
  placed_[option.cell] = option.digit;
  --open_cells_;
}

void Cover::place_singles(bool only_naked) {
  while (!singles_.empty() && !contradicted_) {
    const int need = singles_.back();
    singles_.pop_back();
    if (!left_[need].empty() && (!only_naked || needs_.is_a_cells(need)))
      place(needs_.option(need, left_[need].first()));
  }
}

bool Cover::strike_locked(int need, int kind) {
  const auto other_need = [&](WideSet rest) {
    return needs_.met_by(needs_.option(need, rest.first()))[kind];
  };
  const int other = other_need(left_[need]);
  for (WideSet rest = left_[need].rest(); !rest.empty(); rest = rest.rest()) {
    if (other_need(rest) != other) return false;
  }
  const std::size_t before = mark();
  for (WideSet rest = left_[other]; !rest.empty(); rest = rest.rest()) {
    const CoverOption option = needs_.option(other, rest.first());
    if (std::ranges::count(needs_.met_by(option), need) == 0) strike(option);
  }
  return mark() > before;
}

bool Cover::strike_locked() {
  const int cells = geometry_->cell_count();
  const auto [rows, columns] = geometry_->shape();
  bool struck = false;
  for (int need = cells; need < needs_.count() && !contradicted_; ++need) {
    if (left_[need].empty() || left_[need].count() > std::max(rows, columns)) continue;
    for (int kind = 1; kind < 4; ++kind)
      struck |= kind != need / cells && strike_locked(need, kind);
  }
  return struck;
}

void Cover::go_back(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) {
    const CoverOption option = trail_.back();
    toggle(option);
    if (placed_[option.cell] != option.digit) continue;
    placed_[option.cell] = kBlank;
    ++open_cells_;
  }
  singles_.clear();
  contradicted_ = false;
}

}  // namespace evodoku
