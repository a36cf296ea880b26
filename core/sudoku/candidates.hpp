#pragma once

#include <bit>
#include <vector>

#include "sudoku/digits.hpp"
#include "sudoku/geometry.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// Pencil marks: the digits placed so far, and those that each other cell may still hold.
class Candidates {
 public:
  /// Each blank may hold any digit that no given among its peers holds.
  explicit Candidates(const Puzzle& puzzle);

  const Geometry& geometry() const { return *geometry_; }
  const SharedGeometry& shared_geometry() const { return geometry_; }
  const Grid& placed() const { return placed_; }
  int open_cells() const { return open_cells_; }
  /// Empty once the cell is placed.
  DigitSet at(int cell) const { return marks_[cell]; }
  /// For each cell, its placed digit or its candidates.
  std::vector<DigitSet> digits() const;
  /// The digits not yet placed in a unit.
  DigitSet missing(int unit) const { return missing_[unit]; }

  /// Whether some cell has no digit left, or some digit no cell. Nothing undoes that.
  bool contradicted() const { return contradiction_ >= 0; }
  /// A unit in which the contradiction showed.
  int contradicted_unit() const { return contradiction_; }
  void contradict(int unit) { contradiction_ = unit; }

  /// Places one of the cell's candidates and strikes it from the peers.
  void place(int cell, Digit digit);

  /// Returns whether any of the digits was still there.
  bool eliminate(int cell, DigitSet digits) {
    if ((marks_[cell] & digits) == 0) return false;
    marks_[cell] &= ~digits;
    if (marks_[cell] == 0) contradict(geometry_->units_of(cell)[0]);
    return true;
  }

  /// Keeps only these, and places the cells that are left with one. Returns whether any went.
  bool narrow_to(std::span<const DigitSet> digits);

 private:
  SharedGeometry geometry_;
  Grid placed_;
  std::vector<DigitSet> marks_;
  std::vector<DigitSet> missing_;
  int open_cells_ = 0;
  int contradiction_ = -1;
};

}  // namespace evodoku
