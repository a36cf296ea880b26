#pragma once

#include <span>
#include <string_view>

#include "ga/setup.hpp"
#include "problem/settings_table.hpp"
#include "solving/crossover_choices.hpp"
#include "solving/layout.hpp"
#include "solving/settings.hpp"

namespace evodoku {

struct CrossoverOperator {
  Choice choice;
  Drawn drawn{};
  void (*cross)(const Parents& parents, const CrossoverChoices& choices, Genome child) = nullptr;
};

std::span<const CrossoverOperator> crossover_operators();

const CrossoverOperator& crossover_named(std::string_view name);

/// Draws the choices and crosses. Empty for `none`. `script` is in scripted.hpp.
ga::Crossover<Digit> make_crossover(std::string_view name, const SharedLayout& layout);

}  // namespace evodoku
