#include <array>
#include <span>

#include "grids/sudoku_problem.hpp"
#include "problem/catalogue.hpp"

// The problems besides Sudoku, in the order of menus. Each is a namespace with a kind(), in
// problems/, or else in a folder of its name. The last needs Python.
// clang-format off
#define EVODOKU_PROBLEMS(PROBLEM) \
    PROBLEM(setter) \
PROBLEM(onemax) \
  PROBLEM(phrase) \
  PROBLEM(trap) \
  PROBLEM(knapsack) \
  PROBLEM(tsp) \
  PROBLEM(sphere) \
  PROBLEM(rastrigin) \
  PROBLEM(rosenbrock) \
  PROBLEM(ackley) \
  PROBLEM(own)
// clang-format on

namespace evodoku {

#define EVODOKU_DECLARE(name) \
  namespace name {            \
  const ProblemKind& kind();  \
  }
EVODOKU_PROBLEMS(EVODOKU_DECLARE)

std::span<const ProblemKind* const> problem_kinds() {
#define EVODOKU_LIST(name) &name::kind(),
  static const std::array kinds = {&sudoku_kind(), EVODOKU_PROBLEMS(EVODOKU_LIST)};
  return std::span(kinds).first(kinds.size() - (has_python() ? 0 : 1));
}

}  // namespace evodoku
