#include "run/trace.hpp"

#include <array>
#include <cstdio>
#include <span>

#include "base/text.hpp"

namespace evodoku {

std::string trace_header(const Space::Facts& space) {
  std::string line = "generation,evaluations,best,mean,worst,sd,diversity";
  for (const FlawKind& kind : space.flaws) line.append(",").append(kind.key);
  return line;
}

std::string trace_row(const Sample& sample, const Space::Facts& space) {
  std::array<char, 160> numbers{};
  std::snprintf(numbers.data(), numbers.size(), ",%.12g,%.12g,%.12g,%.6g,%.4f",
                space.fitness.oriented(sample.best), space.fitness.oriented(sample.mean),
                space.fitness.oriented(sample.worst), sample.spread,
                static_cast<double>(sample.diversity.value_or(0)));
  std::string line =
      std::to_string(sample.generation) + "," + std::to_string(sample.evaluations) + numbers.data();
  for (const double count : std::span(sample.flaws).first(space.flaws.size()))
    line.append(",").append(format_exact(count));
  return line;
}

TraceMaker::TraceMaker(const Run& run, const History& history)
    : space_(run.space().facts()),
      rows_due_(run.population().size() == 0 ? 0 : run.counters().generations + 1),
      text_(trace_header(space_) + "\n") {
  if (history.samples().size() != rows_due_) {
    replay_.emplace(run.spec());
    return;
  }
  for (const Sample& sample : history.samples()) add(sample);
}

void TraceMaker::advance(std::uint64_t effort) {
  if (finished()) return;
  const std::uint64_t limit = replay_->reach(effort);
  // A row takes longer than a small generation.
  for (std::uint64_t most = 1 + effort / 50; most > 0 && !finished() && replay_->advance(limit);
       --most)
    add(sample_of(*replay_));
}

void TraceMaker::add(const Sample& sample) {
  text_.append(trace_row(sample, space_)).append("\n");
  ++rows_;
}

}  // namespace evodoku
