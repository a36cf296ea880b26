#include "run/ending.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "genome/fitness.hpp"

namespace evodoku {
namespace {

std::vector<std::uint64_t> counts_in(std::string_view line) {
  std::vector<std::uint64_t> counts;
  for (const std::string_view word : split(line, ' '))
    counts.push_back(parse_count(word).value_or(0));
  return counts;
}

/// With one grid, a generation and its two scores say it all.
Sample lone_sample(const Geometry& geometry, std::uint64_t generation, int score, int best_ever) {
  const auto fitness = static_cast<ga::Fitness>(score);
  return {.generation = generation,
          .evaluations = generation + 1,
          .best = fitness,
          .worst = fitness,
          .mean = fitness,
          .unfilled = clashes(geometry, score) / double{kCostOfGap},
          .best_ever = static_cast<ga::Fitness>(best_ever),
          .diversity = 0.0F};
}

}  // namespace

std::string ending_of(const RunSpec& spec) {
  Run run(spec);
  History history;
  while (run.advance(kNoWorkLimit)) history.record(run);
  if (run.evolution().stop() != ga::Stop::solved) return "";

  const std::uint64_t random = run.evolution().birth().rng.state();
  std::string text = std::to_string(run.counters().generations) + " " +
                     std::to_string(run.counters().moves) + " " + std::to_string(random >> 32) +
                     " " + std::to_string(random & 0xFFFF'FFFF) + " " + to_line(run.champion());
  for (const Sample& sample : history.samples()) {
    text += '\n' + std::to_string(sample.generation);
    for (const ga::Fitness score : {sample.best, sample.best_ever})
      text += ' ' + std::to_string(static_cast<int>(score));
  }
  return text;
}

std::optional<EndedRun> read_ending(const RunSpec& spec, std::string_view text) {
  constexpr std::size_t kCounts = 4;
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() < 2) return std::nullopt;
  const std::vector<std::uint64_t> numbers = counts_in(lines[0]);
  if (numbers.size() < kCounts) return std::nullopt;
  const Grid grid(numbers.begin() + kCounts, numbers.end());
  if (!is_solution(spec.puzzle, grid)) return std::nullopt;

  std::vector<Sample> samples;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::uint64_t> counts = counts_in(line);
    if (counts.size() != 3) return std::nullopt;
    samples.push_back(lone_sample(spec.puzzle.geometry(), counts[0], static_cast<int>(counts[1]),
                                  static_cast<int>(counts[2])));
  }
  Run run(spec);
  run.end_as({grid, numbers[0], numbers[1], numbers[2] << 32 | numbers[3]});
  return EndedRun{std::move(run), History(std::move(samples))};
}

}  // namespace evodoku
