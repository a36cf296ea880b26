#include "run/ending.hpp"

#include <vector>

#include "base/text.hpp"

namespace evodoku {

std::string write_ending(const Run& run) {
  const std::uint64_t random = run.evolution().birth().rng.state();
  return std::to_string(run.counters().generations) + " " + std::to_string(run.counters().moves) +
         " " + std::to_string(random >> 32) + " " + std::to_string(random & 0xFFFF'FFFF) + " " +
         to_line(run.champion());
}

std::optional<Run> read_ending(const RunSpec& spec, std::string_view text) {
  constexpr std::size_t kCounts = 4;
  std::vector<std::uint64_t> numbers;
  for (const std::string_view word : split(text, ' '))
    numbers.push_back(parse_count(word).value_or(0));
  if (numbers.size() < kCounts) return std::nullopt;
  const Grid grid(numbers.begin() + kCounts, numbers.end());
  if (!is_solution(spec.puzzle, grid)) return std::nullopt;
  Run run(spec);
  run.end_as({grid, numbers[0], numbers[1], numbers[2] << 32 | numbers[3]});
  return run;
}

}  // namespace evodoku
