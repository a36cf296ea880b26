#include "exact/solver.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "sudoku/techniques.hpp"

namespace evodoku {
namespace {

struct Guess {
  int cell = -1;
  DigitSet digits = 0;  // The guess is one of these.
  // Guesses are ranked by weight / ways.
  std::uint64_t weight = 0;
  std::uint64_t ways = 1;
};

void keep_better(Guess& best, const Guess& other) {
  if (other.weight * best.ways > best.weight * other.ways) best = other;
}

/// A digit with just two cells in the unit. Sparse grids need these: their cells all have many
/// candidates, and guessing at cells alone can take hours to refute one.
Guess two_way_digit(const Candidates& marks, int unit) {
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet thrice = 0;
  for (const Cell cell : marks.geometry().unit(unit)) {
    thrice |= twice & marks.at(cell);
    twice |= once & marks.at(cell);
    once |= marks.at(cell);
  }
  for (const Cell cell : marks.geometry().unit(unit)) {
    const DigitSet digits = marks.at(cell) & twice & ~thrice;
    if (digits != 0) return {.cell = cell, .digits = digits};
  }
  return {};
}

}  // namespace

std::string_view to_string(Solutions solutions) {
  switch (solutions) {
    case Solutions::none: return "none";
    case Solutions::one: return "one";
    case Solutions::several: return "several";
    case Solutions::unknown: break;
  }
  return "unknown";
}

ExactSolver::ExactSolver(const Puzzle& puzzle, std::uint64_t budget) : budget_(budget), rng_(0) {
  if (is_large(puzzle.size())) {
    large_.emplace(puzzle);
    budget_ /= 10;  // Here more seldom helps.
  } else {
    start_from(Candidates(puzzle));
  }
}

ExactSolver::ExactSolver(Candidates start, std::uint64_t budget, std::uint64_t seed)
    : budget_(budget), rng_(seed) {
  start_from(std::move(start));
}

void ExactSolver::start_from(Candidates start) {
  stack_ = {start};
  failures_.assign(start.geometry().unit_count(), 1);
  blame_.resize(start.geometry().cell_count());
  if (!start.geometry().is_plain()) narrower_.emplace(start.shared_geometry(), start.digits());
  start_ = std::move(start);
}

void ExactSolver::accept(const Grid& solution, std::uint64_t effort) {
  if (verdict_ != Solutions::unknown) return;
  if (solution_ && *solution_ != solution) verdict_ = Solutions::several;
  solution_ = guide_ = solution;
  budget_ = std::max(budget_, effort_ + effort);
  if (large_) return large_->restart(solution);
  depth_ = 0;
  stack_[0] = *start_;
}

void ExactSolver::advance(std::uint64_t effort) {
  const std::uint64_t before = effort_;
  while (!finished() && effort_ - before < effort && !visit()) {
  }
}

void ExactSolver::find_first() {
  if (!solution_) advance(std::numeric_limits<std::uint64_t>::max());
}

Solutions ExactSolver::finish() {
  while (!finished()) visit();
  return verdict_;
}

bool ExactSolver::note_solution(const Grid& grid) {
  if (grid == solution_) return false;
  if (solution_) {
    verdict_ = Solutions::several;
  } else {
    solution_ = grid;
  }
  return true;
}

bool ExactSolver::visit_large() {
  const bool found = large_->is_solved() && note_solution(large_->grid());
  if (verdict_ == Solutions::unknown && !large_->step())
    verdict_ = solution_ ? Solutions::one : Solutions::none;
  effort_ = large_->effort();
  return found;
}

bool ExactSolver::visit() {
  if (large_) return visit_large();
  Candidates& marks = stack_[depth_];
  effort_ += marks.geometry().cell_count();
  if (narrower_) {
    narrow(marks);
  } else {
    deduce(marks, {naked_singles, hidden_singles, locked_candidates});
  }
  if (!marks.contradicted() && marks.open_cells() > 0) {
    guess();
    return false;
  }

  const bool found = !marks.contradicted() && note_solution(marks.placed());
  if (verdict_ == Solutions::several) return true;
  if (marks.contradicted() && !narrower_) ++failures_[marks.contradicted_unit()];

  if (--depth_ < 0) {
    verdict_ = solution_ ? Solutions::one : Solutions::none;
  } else if (++dead_ends_ >= restart_at_) {
    // An early bad guess can hide a huge dead subtree. Start again, wiser about where grids fail.
    restart_at_ += restart_at_ / 2;
    depth_ = 0;
    stack_[0] = *start_;
  } else if (depth_ == 0) {
    start_ = stack_[0];  // What it has lost was searched in full.
  }
  return found;
}

void ExactSolver::narrow(Candidates& marks) {
  constexpr std::uint64_t kEffortEach = 2;
  if (marks.contradicted()) return;
  const std::uint64_t before = narrower_->effort();
  narrower_->restore(marks.digits());
  if (depth_ == 0) {
    narrower_->wake_all();
  } else {
    narrower_->wake(guessed_[depth_]);
  }
  if (narrower_->settle()) {
    marks.narrow_to(narrower_->digits());
  } else {
    marks.contradict(0);
    for (const Cell cell : narrower_->culprits()) ++blame_[cell];
  }
  effort_ += kEffortEach * (narrower_->effort() - before);
}

/// Guesses where there are few ways and contradictions have been frequent.
void ExactSolver::guess() {
  if (depth_ + 1 == static_cast<int>(stack_.size())) stack_.push_back(*start_);
  Candidates& marks = stack_[depth_];
  const Geometry& geometry = marks.geometry();

  Guess best;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (marks.at(cell) == 0) continue;
    const auto [row, column, box] = geometry.units_of(cell);
    const std::uint64_t count = std::popcount(marks.at(cell));
    keep_better(
        best, {cell, marks.at(cell),
               failures_[row] + failures_[column] + failures_[box] + blame_[cell], count * count});
  }
  for (int unit = 0; best.ways > 4 && unit < geometry.unit_count(); ++unit) {
    const Guess other = two_way_digit(marks, unit);
    if (other.cell >= 0) keep_better(best, {other.cell, other.digits, 3ULL * failures_[unit], 4});
  }

  const bool guided = !guide_.empty() && (marks.at(best.cell) & only(guide_[best.cell])) != 0;
  const Digit digit =
      guided ? guide_[best.cell] : nth_digit(best.digits, rng_.below(std::popcount(best.digits)));
  Candidates& with = stack_[++depth_];
  with = marks;
  if (narrower_) {
    with.eliminate(best.cell, ~only(digit));  // So that no other cell changes unseen.
    guessed_.resize(stack_.size());
    guessed_[depth_] = guessed_[depth_ - 1] = best.cell;
  } else {
    with.place(best.cell, digit);
  }
  marks.eliminate(best.cell, only(digit));
}

}  // namespace evodoku
