#include "app/aids.hpp"

#include <utility>

namespace evodoku {

void Aids::follow(const Session& session) {
  const Puzzle* const now = puzzle_in(session.problem());
  if (now == nullptr) {
    std::optional<Puzzle> latest = std::move(puzzle_);
    *this = {};
    puzzle_ = std::move(latest);
    hopeless_ = true;
    return;
  }
  if (puzzle_ != *now) {
    // Typing changes the puzzle at every key, and the view should not jump.
    const bool keep_zoom = zoomed && puzzle_ && puzzle_->size() == now->size();
    *this = {};
    zoomed = keep_zoom;
    puzzle_ = *now;
  }
  const bool small = !session.problem().kind().huge;
  if (small && session.status() == Status::no_solution && !mender_) {
    mender_.emplace(sheet_of(*puzzle_));
  }
  hopeless_ = session.status() == Status::no_solution || session.checker().doubt();
  if (hopeless_) {
    answer_.reset();
    solution_.reset();
  }
  if (small && exact_solver_of(session).verdict() == Solutions::one && !grader_ && !grade_)
    grader_.emplace(*puzzle_);
  // Evolution may need long for a variant.
  if (answer_ && !puzzle_->rules().empty() && exact_solver_of(session).solution()) {
    solution_ = exact_solver_of(session).solution();
    answer_.reset();
  }
  // Of several solutions, the one on screen.
  if (session.status() == Status::solved) {
    solution_ = best_grid(session.run());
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
      answer_->advance(work_per_slice(answer_->problem()));
      solution_ = answer_->solution();
    }
  }
}

}  // namespace evodoku
