#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "ga/bits.hpp"
#include "ga/reals.hpp"
#include "problem/common_settings.hpp"
#include "problem/objective.hpp"

// The textbook's four kinds of genome, with their operators by name.

namespace evodoku {

template <typename Gene>
struct Representation {
  int length = 0;
  /// Of every gene.
  ga::Bounds bounds{};
  std::function<void(std::span<Gene>, Rng&)> randomise{};
  /// The operator that the settings name. Empty for `none`, and for a name that it lacks.
  ga::Crossover<Gene> (*crossover)(const Settings&, ga::Bounds) = nullptr;
  ga::Mutation<Gene> (*mutation)(const Settings&, ga::Bounds) = nullptr;
  /// The smallest random change, for hill-climbing.
  ga::Mutation<Gene> nudge{};
  /// What the presets use.
  std::string_view usual_crossover{};
  std::string_view usual_mutation{};

  ga::Distance<Gene> distance = ga::hamming_distance<Gene>;
  /// The most that a distance can be, and what it counts.
  double diameter = 0;
  std::string_view distance_unit = "gene";
  /// Whether each gene must occur once, and whether only their neighbours in a ring matter.
  bool is_permutation = false;
  bool is_tour = false;
  /// See Problem::Facts.
  int weight = 0;
};

Representation<ga::Bit> bits(int length);
/// `high` must be above `low`.
Representation<int> integers(int length, int low, int high);
/// Of the numbers from 0. There must be two, or three for a tour.
Representation<int> permutations(int length);
Representation<int> tours(int length);
Representation<double> reals(int length, ga::Bounds bounds);

// The choices that those have, and their settings. Reals may also be coded in bits.

OwnSettings settings_of_bits();
OwnSettings settings_of_integers();
OwnSettings settings_of_permutations();
OwnSettings settings_of_reals();

/// Where in Settings::own those for reals keep the chance that a bit flips, and the bits of a
/// variable.
constexpr std::size_t kBitRate = 2;
constexpr std::size_t kBitsEach = 3;

}  // namespace evodoku
