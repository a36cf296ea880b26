#include "run/history.hpp"

#include <cmath>
#include <utility>

#include "genome/census.hpp"

namespace evodoku {

float diversity_of(const Run& run) {
  constexpr int kCounted = 64;
  if (run.population().size() < 2) return 0;
  return Census(run.layout(), run.population(), kCounted).diversity();
}

Sample sample_of(const Run& run, bool in_full) {
  const Population& population = run.population();
  const ga::Progress& progress = run.evolution().progress();
  Sample sample = {.generation = progress.generations,
                   .evaluations = progress.evaluations,
                   .best = population.fitness(0),
                   .worst = population.fitness(population.size() - 1),
                   .mean = population.mean_fitness(),
                   .clashes = static_cast<double>(run.clashes_of(0)),
                   .unfilled = static_cast<double>(run.unfilled_in(0)),
                   .best_ever = run.evolution().champion_fitness(),
                   .restarted_at = progress.started_at};
  if (!in_full) return sample;
  sample.diversity = diversity_of(run);
  double squares = 0;
  for (int rank = 0; rank < population.size(); ++rank)
    squares += (population.fitness(rank) - sample.mean) * (population.fitness(rank) - sample.mean);
  sample.spread = std::sqrt(squares / population.size());
  return sample;
}

History::History(std::vector<Sample> samples)
    : samples_(std::move(samples)), stride_(samples_.size() > 1 ? samples_[1].generation : 1) {}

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
