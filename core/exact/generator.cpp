#include "exact/generator.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

namespace evodoku {
namespace {

/// Searches are short, so that the finished puzzle is quick to check too. In doubt a given stays.
constexpr std::uint64_t kProofBudget = 40'000;
/// Each pair that only a search can put back multiplies the work of checking a large grid.
constexpr int kMostDeepPairs = 4;
/// An easy puzzle keeps this share of its cells, so that there is always a single in sight.
constexpr int kEasyPercentGiven = 44;
/// An attempt fills this much of what is left of the progress bar.
constexpr double kAttemptShare = 0.8;

}  // namespace

Grid random_solution(BoxShape shape, Rng& rng) {
  for (;;) {
    ExactSolver solver(Candidates(Puzzle::empty(shape)), ExactSolver::kDefaultBudget, rng.next64());
    solver.find_first();
    if (const auto& solution = solver.solution()) return *solution;
  }
}

std::vector<Grade> grades_for(int size, std::optional<Rule> variant) {
  if (variant && size < 8) return {Grade::easy};
  if (size == 4) return {Grade::easy};  // Singles solve every 4x4 that has one solution.
  return {kGrades.begin(), kGrades.end()};
}

Result<Generator> Generator::make(const Recipe& recipe) {
  const int size = recipe.shape.size();
  if (is_large(size)) return Error{"Puzzles are generated up to 25x25."};
  if (!is_supported(recipe.shape) && (recipe.variant != Rule::jigsaw || size < 5))
    return Error{"A grid of size " + std::to_string(size) +
                 " has no boxes. Only jigsaws of 5 and 7 do without."};
  if (recipe.variant && size > kLargestGeneratedVariant)
    return Error{"Variants are made up to size 9."};
  if (const Grade hardest = grades_for(size, recipe.variant).back(); recipe.grade > hardest) {
    return Error{"There are no " + std::string(to_string(recipe.grade)) + " puzzles of size " +
                 std::to_string(size) + ": the hardest are " + std::string(to_string(hardest)) +
                 "."};
  }
  return Generator(recipe);
}

Generator::Generator(const Recipe& recipe)
    : recipe_(recipe),
      // So that one seed's puzzles of different grades do not share a solution.
      rng_(mix_bits(recipe.seed) + static_cast<std::uint64_t>(recipe.grade)),
      puzzle_(Puzzle::empty(recipe.shape)),
      pairs_((puzzle_.givens().size() + 1) / 2),
      trial_(puzzle_) {
  std::iota(pairs_.begin(), pairs_.end(), Cell{0});
  start_attempt();
}

void Generator::step() {
  const int turns = recipe_.variant ? 1 : 2 * kMaxCells / puzzle_.geometry().cell_count();
  for (int turn = 0; turn < turns && !result_; ++turn) {
    switch (stage_) {
      case Stage::fill: fill(); break;
      case Stage::join: join(); break;
      case Stage::dig:
      case Stage::dig_deeper: dig(); break;
      case Stage::grade: grade(); break;
      case Stage::confirm: confirm(); break;
    }
  }
}

const Generated& Generator::finish() {
  while (!result_) step();
  return *result_;
}

double Generator::progress() const {
  if (result_) return 1;
  double attempt = stage_ == Stage::fill ? 0 : 1;
  if (stage_ == Stage::dig) attempt = next_pair_ / static_cast<double>(pairs_.size());
  if (stage_ == Stage::join) attempt = joiner_->progress();
  return failed_share_ + (1 - failed_share_) * kAttemptShare * attempt;
}

void Generator::start_attempt() {
  failed_share_ = progress();
  stage_ = Stage::fill;
  const Rules rules = recipe_.variant == Rule::jigsaw     ? random_regions(recipe_.shape, rng_)
                      : recipe_.variant == Rule::diagonal ? both_diagonals()
                                                          : Rules();
  puzzle_ = *Puzzle::make(recipe_.shape, Grid(puzzle_.givens().size()), {}, rules);
  solver_.emplace(Candidates(puzzle_),
                  rules.empty() ? ExactSolver::kDefaultBudget / 10 : 5 * kProofBudget,
                  rng_.next64());
}

void Generator::join() {
  const std::optional<Rules> cages = joiner_->propose();
  trial_ = *Puzzle::make(recipe_.shape, puzzle_.givens(), {}, cages ? *cages : joiner_->cages());
  grader_.emplace(trial_, cages ? recipe_.grade : Grade::hard);
  if (!cages) {
    puzzle_ = trial_;
    stage_ = Stage::grade;
    return;
  }
  while (grader_->step()) {
  }
  if (grader_->marks().open_cells() == 0 ||
      (recipe_.grade == Grade::extreme &&
       ExactSolver(grader_->marks(), kProofBudget, 0).finish() == Solutions::one))
    joiner_->accept();
}

void Generator::fill() {
  solver_->advance(1);
  if (const auto& solution = solver_->solution(); solution && recipe_.variant == Rule::killer) {
    joiner_.emplace(*solution, puzzle_.size(),
                    recipe_.grade == Grade::easy     ? 3
                    : recipe_.grade == Grade::medium ? 4
                                                     : 5,
                    rng_);
    stage_ = Stage::join;
  } else if (solution) {
    puzzle_ = *puzzle_.with(*solution);
    rng_.shuffle(pairs_);
    stage_ = Stage::dig;
    next_pair_ = 0;
    deep_pairs_ = 0;
    start_pair();
  } else if (solver_->finished()) {
    start_attempt();
  }
}

void Generator::start_pair() {
  const int pairs = static_cast<int>(pairs_.size());
  if (next_pair_ == pairs && stage_ == Stage::dig && recipe_.grade == Grade::extreme) {
    stage_ = Stage::dig_deeper;
    next_pair_ = 0;
  }
  while (next_pair_ < pairs && !puzzle_.is_given(pairs_[next_pair_])) ++next_pair_;

  const int floor = puzzle_.geometry().cell_count() * kEasyPercentGiven / 100;
  const bool enough = recipe_.grade == Grade::easy ? puzzle_.given_count() <= floor + 1
                                                   : deep_pairs_ == kMostDeepPairs;
  if (next_pair_ == pairs || enough) {
    stage_ = Stage::grade;
    grader_.emplace(puzzle_);
  } else {
    trial_ = puzzle_;
    start_proof(pairs_[next_pair_]);
  }
}

void Generator::start_proof(int cell) {
  cell_ = cell;
  trial_ = trial_.without(cell);
  if (stage_ == Stage::dig) {
    grader_.emplace(trial_, recipe_.grade);
  } else {
    Candidates marks(trial_);
    marks.eliminate(cell, only(puzzle_.givens()[cell]));
    solver_.emplace(std::move(marks), kProofBudget, 0);
  }
}

std::optional<bool> Generator::prove() {
  if (stage_ == Stage::dig) {
    // Once the cell is back, the rest follows as it did before.
    if (!grader_->step()) return false;
    if (grader_->marks().placed()[cell_] != kBlank) return true;
  } else {
    solver_->advance(1);
    if (solver_->solution() || solver_->finished()) return solver_->verdict() == Solutions::none;
  }
  return std::nullopt;
}

void Generator::dig() {
  const std::optional<bool> forced = prove();
  if (!forced) return;
  const int opposite = puzzle_.geometry().cell_count() - 1 - cell_;
  if (*forced && trial_.is_given(opposite)) return start_proof(opposite);
  if (*forced) {
    puzzle_ = trial_;
    if (stage_ == Stage::dig_deeper) ++deep_pairs_;
  }
  ++next_pair_;
  start_pair();
}

void Generator::grade() {
  if (grader_->step()) return;
  if (grader_->grading().grade != recipe_.grade) return start_attempt();
  stage_ = Stage::confirm;
  solver_.emplace(puzzle_, ExactSolver::kDefaultBudget / 10);
}

/// The very search that count_solutions() makes, so that it cannot later answer `unknown`.
void Generator::confirm() {
  solver_->advance(1);
  if (solver_->verdict() == Solutions::one) {
    result_ = Generated{puzzle_, grader_->grading()};
  } else if (solver_->finished()) {
    start_attempt();
  }
}

}  // namespace evodoku
