#pragma once

#include <optional>
#include <set>

#include "app/pacer.hpp"
#include "exact/grader.hpp"
#include "exact/mender.hpp"
#include "run/answer.hpp"
#include "session/session.hpp"

namespace evodoku {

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
