#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "exact/solver.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku {

/// A given without which the grid has a solution.
struct Mend {
  int cell = 0;
  /// `one` or `several`; `unknown` if the search found one and then reached its limit.
  Solutions solutions = Solutions::unknown;
  /// What the cell holds in the solution found: with `one`, the digit that was probably meant.
  Digit instead = kBlank;
};

/// Looks for the typo in a grid with no solution, by trying it without each given in turn.
class Mender {
 public:
  /// The givens may clash. They share the budget, which is in ExactSolver's effort.
  explicit Mender(Sheet sheet, std::uint64_t budget = 2 * ExactSolver::kDefaultBudget);

  /// A small piece of the work. Its unit is one visit of the ExactSolver, which cannot be divided:
  /// a step is one visit at 25x25, and more in smaller grids.
  void step();
  void finish();

  bool finished() const { return cell_ == std::ssize(sheet_.givens); }
  /// From 0 to 1.
  double progress() const;
  /// Those found so far, in order of cell.
  const std::vector<Mend>& mends() const { return mends_; }
  /// The mends that leave exactly one solution, or all of them if none does.
  std::vector<Mend> best() const;
  /// False if some search reached its limit, so that there may be more mends.
  bool exhaustive() const { return exhaustive_; }

 private:
  Sheet sheet_;
  std::uint64_t budget_each_;
  int cell_ = 0;
  std::optional<ExactSolver> solver_;
  std::vector<Mend> mends_;
  bool exhaustive_ = true;
};

}  // namespace evodoku
