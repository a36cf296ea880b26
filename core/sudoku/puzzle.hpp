#pragma once

#include <utility>
#include <vector>

#include "base/result.hpp"
#include "sudoku/digits.hpp"
#include "sudoku/evidence.hpp"
#include "sudoku/geometry.hpp"
#include "sudoku/symbols.hpp"

namespace evodoku {

/// Rules, and givens that fit their grid and do not clash. It may still have no solution, or
/// several.
class Puzzle {
 public:
  static Result<Puzzle> make(BoxShape shape, Grid givens, Symbols symbols = {}, Rules rules = {},
                             Evidence evidence = {});
  /// No givens. The shape must be supported.
  static Puzzle empty(BoxShape shape);

  const Geometry& geometry() const { return *geometry_; }
  const SharedGeometry& shared_geometry() const { return geometry_; }
  const Rules& rules() const { return geometry_->rules(); }
  BoxShape shape() const { return geometry_->shape(); }
  int size() const { return geometry_->size(); }
  const Grid& givens() const { return givens_; }
  const Symbols& symbols() const { return symbols_; }
  const Evidence& evidence() const { return evidence_; }
  bool is_given(int cell) const { return givens_[cell] != kBlank; }
  int given_count() const;

  /// The same puzzle with this cell blank.
  Puzzle without(int cell) const;
  /// The same with other givens.
  Result<Puzzle> with(Grid givens) const {
    return checked({geometry_, std::move(givens), symbols_, evidence_});
  }

  bool operator==(const Puzzle& other) const;

 private:
  Puzzle(SharedGeometry geometry, Grid givens, Symbols symbols, Evidence evidence = {})
      : geometry_(std::move(geometry)),
        givens_(std::move(givens)),
        symbols_(std::move(symbols)),
        evidence_(std::move(evidence)) {}
  static Result<Puzzle> checked(Puzzle puzzle);

  SharedGeometry geometry_;
  Grid givens_;
  Symbols symbols_;
  Evidence evidence_;
};

/// The independent check: it shares no code with the fitness function or any solver.
bool is_solution(const Puzzle& puzzle, GridView grid);

/// For each cell, whether one of its peers holds the same digit, or it helps to break a clue.
std::vector<bool> find_conflicts(const Geometry& geometry, GridView grid);

}  // namespace evodoku
