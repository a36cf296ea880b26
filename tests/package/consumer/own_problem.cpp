#include <cmath>
#include <cstddef>
#include <iostream>
#include <vector>

#include <evodoku.hpp>

namespace {

/// Gene i is the column of row i's queen.
double attacks(const std::vector<double>& columns) {
  double count = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      count += std::abs(columns[i] - columns[j]) == static_cast<double>(i - j) ? 1 : 0;
  }
  return count;
}

}  // namespace

int main() {
  evodoku::OwnProblem queens;
  queens.genome = evodoku::OwnProblem::Genome::permutation;
  queens.length = 12;
  queens.objective = attacks;
  queens.minimise = true;
  queens.target = 0;
  evodoku::EvolveOptions options;
  options.preset = "memetic";
  const evodoku::EvolveResult result = evodoku::evolve(queens, options);
  for (const double column : result.genome) std::cout << column << ' ';
  std::cout << evodoku::evolve("rastrigin", options).digest;
  return result.solved() ? 0 : 1;
}
