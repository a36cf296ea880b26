#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "ga/evolution.hpp"

// The genetic algorithm. Every run of the page and the command line goes through these functions.

namespace evodoku::ga {

template <typename Gene>
void mutate(const Setup<Gene>& setup, std::span<Gene> child, Birth& birth) {
  birth.reached(Stage::crossed);
  if (setup.mutation && !birth.failure && birth.rng.chance(setup.mutation_rate))
    setup.mutation(child, birth);
  birth.reached(Stage::mutated);
}

/// Select, cross, mutate.
template <typename Gene>
void breed(const Setup<Gene>& setup, auto select, std::span<Gene> child, Birth& birth) {
  const std::span<const Gene> first = select();
  if (setup.crossover && birth.rng.chance(setup.crossover_rate)) {
    const std::span<const Gene> second = select();
    if (!birth.failure) setup.crossover(first, second, child, birth);
  } else {
    std::ranges::copy(first, child.begin());
  }
  mutate(setup, child, birth);
}

/// Breed, improve, evaluate, replace. `pace()` says how many steps may be taken now. When it says
/// none the generation pauses, and the next call carries on as if it had not. Returns whether it
/// ended.
bool generation(auto& evolution, const auto& pace, Observer* observer = nullptr) {
  evolution.begin_generation(observer);
  while (evolution.needs_child()) {
    if (pace() == 0) return false;
    const auto child = evolution.child();
    if (!evolution.state().mid_birth) {
      if (evolution.state().progress.fresh) {
        evolution.create(child);
      } else {
        evolution.choose_place();
        if (evolution.take_sibling(child)) {
          mutate(evolution.setup(), child, evolution.birth());
        } else if (!evolution.immigrate(child)) {
          breed(evolution.setup(), [&] { return evolution.select(); }, child, evolution.birth());
        }
      }
    }
    if (!evolution.improve(child, pace)) return false;
    if (!evolution.evaluate(child)) return false;
    evolution.replace();
  }
  evolution.end_generation();
  return true;
}

/// Generation after generation, until a solution, a limit or a failure.
Stop evolve(auto& evolution, Observer* observer = nullptr) {
  const auto no_pause = [] { return std::numeric_limits<int>::max(); };
  while (evolution.state().stop() == Stop::none) generation(evolution, no_pause, observer);
  return evolution.state().stop();
}

}  // namespace evodoku::ga
