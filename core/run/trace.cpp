#include "run/trace.hpp"

#include <array>
#include <cstdio>

namespace evodoku {

std::string trace_header(bool large) {
  return std::string("generation,evaluations,best,mean,worst,sd,diversity,clashes") +
         (large ? ",unfilled" : "");
}

std::string trace_row(const Sample& sample, bool large) {
  std::array<char, 160> numbers{};
  std::snprintf(numbers.data(), numbers.size(), ",%.12g,%.12g,%.12g,%.6g,%.4f,%.0f", sample.best,
                sample.mean, sample.worst, sample.spread,
                static_cast<double>(sample.diversity.value_or(0)), sample.clashes);
  return std::to_string(sample.generation) + "," + std::to_string(sample.evaluations) +
         numbers.data() + (large ? "," + std::to_string(static_cast<int>(sample.unfilled)) : "");
}

TraceMaker::TraceMaker(const Run& run, const History& history)
    : large_(is_large(run.layout().size())),
      rows_due_(run.population().size() == 0 ? 0 : run.counters().generations + 1),
      text_(trace_header(large_) + "\n") {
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
  text_.append(trace_row(sample, large_)).append("\n");
  ++rows_;
}

}  // namespace evodoku
