#include "run/history.hpp"

#include "genome/census.hpp"

namespace evodoku {

float diversity_of(const Run& run) {
  constexpr int kCounted = 64;
  return Census(run.layout(), run.population(), kCounted).diversity();
}

void History::record(const Run& run) {
  const auto off_stride = [this](const Sample& each) { return each.generation % stride_ != 0; };
  if (!samples_.empty() && off_stride(samples_.back())) samples_.pop_back();
  if (samples_.size() == kCapacity) {
    stride_ *= 2;
    std::erase_if(samples_, off_stride);
  }

  const Population& population = run.population();
  const ga::Progress& progress = run.evolution().progress();
  samples_.push_back({.generation = progress.generations,
                      .best = population.fitness(0),
                      .worst = population.fitness(population.size() - 1),
                      .mean = population.mean_fitness(),
                      .best_ever = run.evolution().champion_fitness(),
                      .restarted_at = progress.started_at});
  if (!off_stride(samples_.back())) samples_.back().diversity = diversity_of(run);
}

}  // namespace evodoku
