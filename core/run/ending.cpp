#include "run/ending.hpp"

#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace evodoku {
namespace {

std::string line_of(GenesView numbers) {
  std::string line;
  for (const double number : numbers)
    line.append(line.empty() ? "" : " ").append(format_exact(number));
  return line;
}

Genes numbers_in(std::string_view line) {
  Genes numbers;
  for (const std::string_view word : split(line, ' '))
    numbers.push_back(parse_real(word).value_or(0));
  return numbers;
}

}  // namespace

std::string ending_of(const RunSpec& spec) {
  Run run(spec);
  History history;
  while (run.advance(kNoWorkLimit)) history.record(run);
  if (!run.solved()) return "";
  std::string text = std::to_string(run.counters().moves) + "\n" +
                     std::to_string(run.state().birth.rng.state()) + "\n" +
                     line_of(run.genes(kBestEver));
  // With one individual, these say it all.
  for (const Sample& each : history.samples())
    text.append("\n").append(line_of(std::array{static_cast<double>(each.generation), each.best,
                                                each.best_ever, each.flaws[0], each.flaws[1]}));
  return text;
}

std::optional<EndedRun> read_ending(const RunSpec& spec, std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() < 4) return std::nullopt;
  std::vector<Sample> samples;
  for (const std::string_view line : std::span(lines).subspan(3)) {
    const Genes numbers = numbers_in(line);
    if (numbers.size() != 5) return std::nullopt;
    const auto generation = static_cast<std::uint64_t>(numbers[0]);
    samples.push_back({generation,
                       generation + 1,
                       numbers[1],
                       numbers[1],
                       numbers[1],
                       {numbers[3], numbers[4]},
                       numbers[2],
                       0.0F});
  }
  Run run(spec);
  const RunEnding ending = {numbers_in(lines[2]), samples.back().generation,
                            parse_count(lines[0]).value_or(0), parse_count(lines[1]).value_or(0)};
  if (!run.space().confirms(ending.solution)) return std::nullopt;
  run.end_as(ending);
  return EndedRun{std::move(run), History(std::move(samples), spec.settings.fitness)};
}

}  // namespace evodoku
