#include <iostream>

#include <evodoku.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const evodoku::SolveResult result = evodoku::solve(argv[1], {.seed = 7});
  std::cout << result.grid << ' ' << result.digest << ' ' << evodoku::check(argv[1]).solutions;
  return result.solved() ? 0 : 1;
}
