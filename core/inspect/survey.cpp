#include "inspect/survey.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ga/scale.hpp"

namespace evodoku {

std::vector<Genes> sample_of_population(const Run& run, int most) {
  const std::int64_t size = run.population().size();
  std::vector<Genes> sample(std::min<std::size_t>(most, run.population().size()));
  for (int i = 0; i < std::ssize(sample); ++i)
    sample[i] = run.genes(static_cast<int>(i * size / std::ssize(sample)));
  return sample;
}

std::vector<double> values_at(const Run& run, int gene) {
  std::vector<double> values(run.population().size());
  for (int rank = 0; rank < std::ssize(values); ++rank) values[rank] = run.genes(rank)[gene];
  return values;
}

std::vector<int> extinct_genes(const Run& run, GenesView solution) {
  std::vector<int> unseen = run.space().free_genes();
  for (int rank = 0; rank < run.population().size() && !unseen.empty(); ++rank) {
    const std::vector<bool> shared = run.space().shared_with(solution, run.genes(rank));
    std::erase_if(unseen, [&](int gene) { return shared[gene]; });
  }
  return unseen;
}

Histogram histogram_of(const ga::Ranking& population, int most_bins) {
  const ga::Fitness lowest = population.fitness(population.size() - 1);
  const ga::Fitness range = population.fitness(0) - lowest;
  bool whole = true;
  for (int rank = 0; rank < population.size(); ++rank)
    whole &= population.fitness(rank) == std::floor(population.fitness(rank));
  // Bins are whole steps wide, or some would hold more possible values than others.
  ga::StepGauge gauge;
  if (whole && range < most_bins) {
    gauge.note(0, 1);
  } else {
    gauge.note(population);
  }
  const auto steps = [&](int rank) {
    return gauge.steps_between(population.fitness(rank), lowest);
  };
  const double width = std::floor(steps(0) / most_bins) + 1;
  Histogram histogram = {.lowest = lowest, .bin_width = width * gauge.step()};
  const auto bin = [&](int rank) {
    return std::min(most_bins - 1, static_cast<int>(steps(rank) / width));
  };
  histogram.counts.resize(bin(0) + 1);
  for (int rank = 0; rank < population.size(); ++rank) ++histogram.counts[bin(rank)];
  return histogram;
}

}  // namespace evodoku
