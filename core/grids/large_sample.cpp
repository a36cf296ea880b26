#include "grids/large_sample.hpp"

#include "grids/answer.hpp"

namespace evodoku {

Puzzle large_sample(BoxShape shape) {
  Run run{RunSpec(Puzzle::empty(shape))};
  run.run_to(kNoWorkLimit);
  Grid grid = best_grid(run);
  Rng rng(shape.size());
  for (Digit& digit : grid) digit = rng.below(100) < 40 ? digit : kBlank;
  return *Puzzle::make(shape, grid);
}

}  // namespace evodoku
