#pragma once

#include "ga/setup.hpp"
#include "problem/settings.hpp"

// Settings as the parts of ga/ that are the same for every problem.

namespace evodoku {

int count_of_neighbours(const Settings& settings);
ga::Limits limits_of(const Settings& settings);
/// Of the individuals, those that live on unchallenged when a generation ends.
Rate surviving_share(const Settings& settings);

/// Elsewhere each place must choose its own parents, so a second child is dropped.
bool keeps_siblings(const Settings& settings);

ga::Structure make_structure(const Settings& settings);
ga::Selection make_selection(const Settings& settings, ga::Scale scale, double sharing_radius);
ga::Replacement make_replacement(const Settings& settings, ga::Scale scale);

/// It lacks the crossover and the mutation, and what follows from those.
template <typename Gene>
ga::Setup<Gene> common_setup(const Settings& settings, ga::Scale scale, double sharing_radius) {
  return {.population = settings.population,
          .structure = make_structure(settings),
          .selection = make_selection(settings, scale, sharing_radius),
          .crossover_rate = settings.crossover_rate,
          .keeps_siblings = keeps_siblings(settings),
          .random_mate = settings.mate == Mate::random,
          .mutation_rate = settings.mutation_rate,
          .replacement = make_replacement(settings, scale),
          .limits = limits_of(settings)};
}

}  // namespace evodoku
