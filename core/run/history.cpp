#include "run/history.hpp"

#include <algorithm>

#include "genome/census.hpp"

namespace evodoku {
namespace {

constexpr int kDiversitySample = 64;

Sample merged(Sample earlier, const Sample& later) {
  const auto share =
      static_cast<double>(later.length()) / static_cast<double>(earlier.length() + later.length());
  earlier.mean += (later.mean - earlier.mean) * share;
  earlier.last = later.last;
  earlier.work = later.work;
  earlier.best = std::max(earlier.best, later.best);
  earlier.worst = std::min(earlier.worst, later.worst);
  earlier.restarts += later.restarts;
  return earlier;
}

}  // namespace

void History::record(const Run& run) {
  const Population& population = run.population();
  const std::uint64_t generation = run.counters().generations;
  Sample sample = {.first = generation,
                   .last = generation,
                   .work = run.work(),
                   .best = population.fitness(0),
                   .worst = population.fitness(population.size() - 1),
                   .mean = population.mean_fitness(),
                   .restarts = run.evolution().progress().fresh && generation > 0 ? 1U : 0U};
  if (!samples_.empty() && samples_.back().length() < stride_) {
    samples_.back() = merged(samples_.back(), sample);
    return;
  }

  if (samples_.size() == kCapacity) {
    for (std::size_t i = 0; i < kCapacity / 2; ++i)
      samples_[i] = merged(samples_[2 * i], samples_[2 * i + 1]);
    samples_.resize(kCapacity / 2);
    stride_ *= 2;
  }
  sample.diversity = Census(run.layout(), population, kDiversitySample).diversity();
  samples_.push_back(sample);
}

}  // namespace evodoku
