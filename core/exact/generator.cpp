#include "exact/generator.hpp"

#include <numeric>
#include <vector>

#include "exact/solver.hpp"

namespace evodoku {
namespace {

/// Whether the puzzle's one solution is still the only one without this given. The search is
/// short, so that the finished puzzle is quick to check too; when in doubt the given stays.
bool is_redundant(const Puzzle& puzzle, int cell) {
  constexpr std::uint64_t kBudget = 40'000;
  Candidates marks(puzzle.without(cell));
  marks.eliminate(cell, only(puzzle.givens()[cell]));
  ExactSolver solver(std::move(marks), kBudget, 0);
  solver.find_first();
  return solver.verdict() == Solutions::none;
}

}  // namespace

Grid random_solution(BoxShape shape, Rng& rng) {
  for (;;) {
    ExactSolver solver(Candidates(Puzzle::empty(shape)), ExactSolver::kDefaultBudget, rng.next64());
    solver.find_first();
    if (const auto& solution = solver.solution()) return *solution;
  }
}

Puzzle generate_puzzle(BoxShape shape, std::uint64_t seed, int givens) {
  Rng rng(seed);
  Puzzle puzzle = *Puzzle::make(shape, random_solution(shape, rng));
  std::vector<int> order(puzzle.givens().size());
  std::iota(order.begin(), order.end(), 0);
  rng.shuffle(order);
  for (const int cell : order) {
    if (puzzle.given_count() <= givens) break;
    if (is_redundant(puzzle, cell)) puzzle = puzzle.without(cell);
  }
  return puzzle;
}

}  // namespace evodoku
