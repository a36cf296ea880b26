#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <span>

#include "base/rng.hpp"
#include "ga/birth.hpp"
#include "ga/population.hpp"
#include "ga/replacement.hpp"
#include "ga/selection.hpp"
#include "ga/structure.hpp"

// What a GA is made of. An operator is any function or object that can be copied. It holds its own
// parameters, draws from `context.rng` alone, and may end the run with `context.fail(message)`.

namespace evodoku::ga {

/// What is being solved. A genome is `gene_count()` genes. A problem with constraints may add
/// `is_feasible(genome)`.
template <typename P>
concept Problem = requires(const P& problem, std::span<typename P::Gene> genome, Context& context) {
  { problem.gene_count() } -> std::convertible_to<int>;
  problem.randomise(genome, context);
  { problem.fitness(genome, context) } -> std::convertible_to<Fitness>;
  { problem.is_solution(genome, Fitness{}) } -> std::convertible_to<bool>;
};

/// Fills the child from two parents.
template <typename Gene>
using Crossover = std::function<void(std::span<const Gene> first, std::span<const Gene> second,
                                     std::span<Gene> child, Context&)>;

template <typename Gene>
using Mutation = std::function<void(std::span<Gene> child, Context&)>;

/// A *memetic* algorithm improves each child before it is evaluated, which may take many steps.
/// This one shows the form, and does nothing.
struct NoImprovement {
  static void start(auto /*child*/, Context& /*context*/) {}
  static bool finished() { return true; }
  static void advance(auto /*child*/, int /*most_steps*/, Context& /*context*/) {}
};

/// When a run gives up. 0 is no limit.
struct Limits {
  /// Generations with no better individual, after which the run has stalled.
  std::uint64_t patience = 0;
  /// Whether a stalled run starts again from a random population.
  bool restarts = false;
  std::uint64_t evaluations = 0;
  std::uint64_t generations = 0;
};

template <typename Gene>
struct Setup {
  int population = 100;
  Structure structure{};
  Selection selection = tournament(3);
  /// Without one, a child starts as a copy of its first parent.
  Crossover<Gene> crossover{};
  Rate crossover_rate = Rate::percent(100);
  /// Whether a crossover's second child is the next to be born, if the generation has room.
  bool keeps_siblings = false;
  /// A control: the second parent is a random genome, so crossover becomes a large mutation.
  bool random_mate = false;
  Mutation<Gene> mutation{};
  Rate mutation_rate = Rate::percent(100);
  /// Whether a child starts with its first parent's Context::strategy.
  bool self_adapts = false;
  /// Whether an improved child keeps only the fitness that it earned, and not the genes.
  bool baldwinian = false;
  /// For crowding and sharing. Without one, it is the number of genes that differ.
  Distance<Gene> distance{};
  Replacement replacement = elitism(Rate::percent(10));
  Limits limits{};
};

}  // namespace evodoku::ga
