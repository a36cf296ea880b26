#pragma once

#include <span>
#include <string_view>

#include "ga/setup.hpp"
#include "genome/crossover_choices.hpp"
#include "genome/layout.hpp"
#include "genome/settings.hpp"

namespace evodoku {

struct CrossoverOperator {
  std::string_view name;
  std::string_view help;
  Fits fits;
  Drawn drawn;
  void (*cross)(const Parents& parents, const CrossoverChoices& choices, Genome child);
  int since = kFirstRevision;
};

/// In the order of `enum Crossover`.
std::span<const CrossoverOperator> crossover_operators();

inline const CrossoverOperator& operator_for(Crossover crossover) {
  return crossover_operators()[static_cast<int>(crossover)];
}

/// Draws the choices and crosses. Empty for `none`. `script` is in scripted.hpp.
ga::Crossover<Digit> make_crossover(Crossover crossover, const SharedLayout& layout);

}  // namespace evodoku
