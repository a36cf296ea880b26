#pragma once

#include <vector>

#include "run/run.hpp"

// What a population is made of.

namespace evodoku {

/// The genes of at most so many individuals, evenly spaced through the ranking.
std::vector<Genes> sample_of_population(const Run& run, int most);

/// One gene of every individual, best first.
std::vector<double> values_at(const Run& run, int gene);

/// The genes whose part of `solution` no individual has.
std::vector<int> extinct_genes(const Run& run, GenesView solution);

/// Individuals counted in at most `most_bins` equal ranges of fitness.
struct Histogram {
  ga::Fitness lowest = 0;
  ga::Fitness bin_width = 1;
  std::vector<int> counts;
};

Histogram histogram_of(const ga::Ranking& population, int most_bins);

}  // namespace evodoku
