#include <iostream>
#include <string>

#include <evodoku.hpp>

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  evodoku::SolveOptions options;
  if (argc > 2) options.seed = std::stoull(argv[2]);
  const evodoku::SolveResult result = evodoku::solve(argv[1], options);
  std::cout << result.grid << ' ' << result.digest << ' ' << evodoku::check(argv[1]).solutions;
  return result.solved() ? 0 : 1;
}
