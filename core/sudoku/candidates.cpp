#include "sudoku/candidates.hpp"

namespace evodoku {

Candidates::Candidates(const Puzzle& puzzle)
    : geometry_(puzzle.shared_geometry()),
      placed_(puzzle.givens()),
      marks_(placed_.size()),
      missing_(geometry_->unit_count(), all_digits(puzzle.size())) {
  for (int cell = 0; cell < geometry_->cell_count(); ++cell) {
    if (placed_[cell] == kBlank) continue;
    for (const int unit : geometry_->units_of(cell)) missing_[unit] &= ~only(placed_[cell]);
  }
  for (int cell = 0; cell < geometry_->cell_count(); ++cell) {
    if (placed_[cell] != kBlank) continue;
    const auto [row, column, box] = geometry_->units_of(cell);
    marks_[cell] = missing_[row] & missing_[column] & missing_[box];
    if (marks_[cell] == 0) contradict(row);
    ++open_cells_;
  }
  for (int cell = 0; !geometry_->is_plain() && cell < geometry_->cell_count(); ++cell) {
    if (placed_[cell] == kBlank) continue;
    for (const Cell peer : geometry_->peers(cell)) eliminate(peer, only(placed_[cell]));
  }
}

std::vector<DigitSet> Candidates::digits() const {
  std::vector<DigitSet> digits = marks_;
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    if (placed_[cell] != kBlank) digits[cell] = only(placed_[cell]);
  }
  return digits;
}

bool Candidates::narrow_to(std::span<const DigitSet> digits) {
  bool changed = false;
  for (int cell = 0; cell < geometry_->cell_count(); ++cell) {
    changed |= eliminate(cell, ~digits[cell]);
    if (std::has_single_bit(marks_[cell])) place(cell, lowest_digit(marks_[cell]));
  }
  return changed;
}

void Candidates::place(int cell, Digit digit) {
  const DigitSet bit = only(digit);
  placed_[cell] = digit;
  marks_[cell] = 0;
  --open_cells_;
  for (const int unit : geometry_->units_of(cell)) missing_[unit] &= ~bit;
  for (const Cell peer : geometry_->peers(cell)) {
    if (marks_[peer] == bit) contradict(geometry_->units_of(peer)[0]);
    marks_[peer] &= ~bit;
  }
}

}  // namespace evodoku
