#include "app/aids.hpp"

namespace evodoku {

void Aids::follow(const Session& session) {
  if (puzzle_ != session.puzzle()) {
    // Typing changes the puzzle at every key, and the view should not jump.
    const bool keep_zoom = zoomed && puzzle_ && puzzle_->size() == session.puzzle().size();
    *this = {};
    zoomed = keep_zoom;
    puzzle_ = session.puzzle();
  }
  const bool small = !is_large(puzzle_->size());
  if (small && session.status() == Status::no_solution && !mender_) {
    mender_.emplace(sheet_of(*puzzle_));
  }
  hopeless_ = session.status() == Status::no_solution || session.doubt();
  if (hopeless_) {
    answer_.reset();
    solution_.reset();
  }
  if (small && session.checker().verdict() == Solutions::one && !grader_ && !grade_)
    grader_.emplace(*puzzle_);
  // Evolution may need long for a variant.
  if (answer_ && !puzzle_->rules().empty() && session.checker().solution()) {
    solution_ = session.checker().solution();
    answer_.reset();
  }
  // Of several solutions, the one on screen.
  if (session.status() == Status::solved) {
    solution_ = session.run().champion();
    answer_.reset();
  }
}

void Aids::want_solution() {
  if (puzzle_ && !solution_ && !answer_ && !hopeless_) answer_.emplace(*puzzle_);
}

void Aids::work(FrameBudget& budget) {
  while (busy() && budget.take_slice()) {
    if (grader_) {
      if (grader_->step()) continue;
      grade_ = grader_->grading().grade;
      grader_.reset();
    } else if (mender_) {
      mender_->step();
    } else {
      answer_->advance(work_per_slice(*puzzle_));
      solution_ = answer_->solution();
    }
  }
}

}  // namespace evodoku
