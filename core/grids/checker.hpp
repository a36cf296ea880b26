#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "exact/solver.hpp"
#include "problem/checker.hpp"

namespace evodoku {

/// What is spent on finding a second solution. It settles any 9x9 grid that we have met.
constexpr std::uint64_t kSecondSolutionEffort = 2'000'000;

/// Counts a puzzle's solutions. One that lost a given or a rule on its way here still gets solved,
/// but most likely not as its setter meant.
class SudokuChecker final : public Checker {
 public:
  /// With no budget it only looks beside a solution that it is given.
  SudokuChecker(Puzzle puzzle, std::uint64_t budget);

  /// There must have been a budget.
  const ExactSolver& solver() const { return *solver_; }

  void advance(std::uint64_t effort) override { solver_->advance(effort); }
  bool finished() const override { return forced_ || (solver_ && solver_->finished()); }
  void accept(GenesView solution, bool forced) override;
  Solvable solvable() const override;
  std::string verdict() const override;
  std::string_view excuse() const override;
  Failure doubt() const override;
  Judgement judge(GenesView solution) const override;

 private:
  Solutions count() const {
    return forced_ ? Solutions::one : solver_ ? solver_->verdict() : Solutions::unknown;
  }

  Puzzle puzzle_;
  std::optional<ExactSolver> solver_;
  bool forced_ = false;
};

}  // namespace evodoku
