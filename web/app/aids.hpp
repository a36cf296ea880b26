#pragma once

#include <optional>
#include <set>

#include "app/pacer.hpp"
#include "exact/grader.hpp"
#include "exact/mender.hpp"
#include "grids/answer.hpp"
#include "grids/checker.hpp"
#include "session/session.hpp"

namespace evodoku {

/// The session must be of a Sudoku.
inline const ExactSolver& exact_solver_of(const Session& session) {
  return static_cast<const SudokuChecker&>(session.checker()).solver();
}

/// What the page works out about the puzzle beside the run: its grade, its solution when that is
/// asked for, and the likely typo when it has none. All of it is dropped when the puzzle changes.
class Aids {
 public:
  /// Call when the session may have changed.
  void follow(const Session& session);
  void work(FrameBudget& budget);
  bool busy() const {
    return (answer_ && !answer_->finished()) || (mender_ && !mender_->finished()) || grader_;
  }

  /// The latest Sudoku. It stays while another problem is on screen.
  const Puzzle& puzzle() const { return *puzzle_; }

  void want_solution();
  /// Nothing until it is wanted and found.
  const std::optional<Grid>& solution() const { return solution_; }
  bool is_looking() const { return answer_ && !answer_->finished(); }
  const std::optional<Mender>& mender() const { return mender_; }
  /// Only a puzzle with one solution gets one.
  std::optional<Grade> grade() const { return grade_; }

  std::optional<int> selected;
  /// Cells whose digit the user has asked to see.
  std::set<int> revealed;
  bool zoomed = false;

 private:
  std::optional<Puzzle> puzzle_;
  bool hopeless_ = false;
  std::optional<Answer> answer_;
  std::optional<Grid> solution_;
  std::optional<Mender> mender_;
  std::optional<Grader> grader_;
  std::optional<Grade> grade_;
};

}  // namespace evodoku
