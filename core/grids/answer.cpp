#include "grids/answer.hpp"

#include "solving/sudoku_space.hpp"

namespace evodoku {

Grid best_grid(const Run& run) {
  return run.births() == 0 ? puzzle_in(run.problem())->givens() : grid_of(run.genes(kBestEver));
}

}  // namespace evodoku
