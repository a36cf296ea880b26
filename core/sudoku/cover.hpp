#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/puzzle.hpp"
#include "sudoku/wide_set.hpp"

// A plain puzzle as exact cover, which is how large grids are worked on. An *option* is a digit in
// a cell. It meets four *needs*: the cell's for a digit, and its row's, column's and box's for that
// digit. A solution meets every need once.

namespace evodoku {

struct CoverOption {
  Cell cell = 0;
  Digit digit = kBlank;
};

/// Numbers the needs, the cells' first, and the options within each.
class Needs {
 public:
  explicit Needs(const Geometry& geometry);

  int count() const { return 4 * cells_; }
  bool is_a_cells(int need) const { return need < cells_; }
  int of(int unit, int digit) const { return cells_ + unit * size_ + digit - 1; }
  std::array<int, 4> met_by(CoverOption option) const {
    const auto [row, column, box] = geometry_->units_of(option.cell);
    return {option.cell, of(row, option.digit), of(column, option.digit), of(box, option.digit)};
  }
  /// The option's number within each of those.
  std::array<int, 4> numbers_of(CoverOption option) const {
    const auto [row, column, box] = geometry_->units_of(option.cell);
    return {option.digit - 1, column - size_, row, place_in_box_[option.cell]};
  }
  CoverOption option(int need, int number) const {
    if (is_a_cells(need)) return {static_cast<Cell>(need), static_cast<Digit>(number + 1)};
    return {geometry_->unit((need - cells_) / size_)[number], static_cast<Digit>(need % size_ + 1)};
  }

 private:
  const Geometry* geometry_;
  int size_;
  int cells_;
  std::vector<std::uint8_t> place_in_box_;
};

/// The options that are left for each need. Every change can be taken back.
class Cover {
 public:
  /// With all the options that no given rules out. The puzzle must be plain.
  explicit Cover(const Puzzle& puzzle);

  const Geometry& geometry() const { return *geometry_; }
  const Needs& needs() const { return needs_; }
  const Grid& placed() const { return placed_; }
  int open_cells() const { return open_cells_; }
  /// Empty once the need is met.
  WideSet left(int need) const { return left_[need]; }
  /// Whether a need has lost all its options.
  bool contradicted() const { return contradicted_; }
  /// Options struck so far, even if they have come back.
  std::uint64_t effort() const { return effort_; }

  void place(CoverOption option);
  void strike(CoverOption option);
  /// Places each option that is a need's last, or only each that is a cell's.
  void place_singles(bool only_naked = false);
  /// Where all of one need's options meet a second need, strikes that one's others. Returns whether
  /// there were any.
  bool strike_locked();

  std::size_t mark() const { return trail_.size(); }
  /// To a mark at which it had no contradiction and no single to place.
  void go_back(std::size_t mark);

 private:
  void toggle(CoverOption option);
  bool strike_locked(int need, int kind);

  const Geometry* geometry_;
  Needs needs_;
  Grid placed_;
  int open_cells_ = 0;
  std::vector<WideSet> left_;
  /// The options that have gone, whether struck or placed.
  std::vector<CoverOption> trail_;
  /// Needs that have come down to one option.
  std::vector<int> singles_;
  bool contradicted_ = false;
  std::uint64_t effort_ = 0;
};

}  // namespace evodoku
