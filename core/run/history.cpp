#include "run/history.hpp"

#include <cmath>
#include <string_view>
#include <utility>

namespace evodoku {

Sample sample_of(const Run& run, bool in_full) {
  const ga::Ranking& population = run.population();
  const ga::Progress& progress = run.state().progress;
  Sample sample = {.generation = progress.generations,
                   .evaluations = progress.evaluations,
                   .best = population.fitness(0),
                   .worst = population.fitness(population.size() - 1),
                   .mean = population.mean_fitness(),
                   .flaws = run.engine().flaws(0),
                   .best_ever = run.state().best.fitness,
                   .restarted_at = progress.started_at};
  if (!in_full) return sample;
  sample.diversity = run.engine().diversity();
  double squares = 0;
  for (int rank = 0; rank < population.size(); ++rank)
    squares += (population.fitness(rank) - sample.mean) * (population.fitness(rank) - sample.mean);
  sample.spread = std::sqrt(squares / population.size());
  return sample;
}

History::History(std::vector<Sample> samples, std::string_view measure)
    : samples_(std::move(samples)),
      stride_(samples_.size() > 1 ? samples_[1].generation : 1),
      measure_(measure) {}

void History::record(const Run& run) {
  const auto off_stride = [this](const Sample& each) { return each.generation % stride_ != 0; };
  if (!samples_.empty() && off_stride(samples_.back())) samples_.pop_back();
  if (samples_.size() == kCapacity) {
    stride_ *= 2;
    std::erase_if(samples_, off_stride);
  }

  measure_ = run.settings().fitness;
  samples_.push_back(sample_of(run, run.counters().generations % stride_ == 0));
}

}  // namespace evodoku
