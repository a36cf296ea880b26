#include "ga/scale.hpp"

#include <cmath>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "ga/generation.hpp"

namespace evodoku::ga::test {
namespace {

/// OneMax, with the count of ones times `factor`, plus `offset`.
struct Rescaled {
  using Gene = int;
  double factor = 1;
  double offset = 0;

  static int gene_count() { return 60; }
  static void randomise(std::span<int> genome, Context& context) {
    for (int& gene : genome) gene = context.rng.below(2);
  }
  Fitness fitness(std::span<const int> genome, Context& /*context*/) const {
    Fitness sum = 0;
    for (const int gene : genome) sum += gene;
    return sum * factor + offset;
  }
  static bool is_solution(std::span<const int> /*genome*/, Fitness /*fitness*/) { return false; }
};

/// Who is alive at the end.
std::vector<Id> survivors_of(Rescaled problem, int kind, Scale scale) {
  Setup<int> setup = {.population = kind == 2 ? 1 : 40, .limits = {.evaluations = 800}};
  setup.mutation = [](std::span<int> child, Context& context) {
    child[context.rng.below(60)] ^= 1;
  };
  setup.selection = kind == 0 ? roulette(scale) : sharing(3, 20, scale);
  if (kind == 2) setup.replacement = annealing(0.8, 1, scale);
  Evolution evolution(problem, setup, 1);
  evolve(evolution);
  std::vector<Id> state;
  for (int rank = 0; rank < setup.population; ++rank) {
    state.push_back(evolution.population().id(rank));
    for (const int gene : evolution.population().genome(rank)) state.push_back(gene);
  }
  return state;
}

}  // namespace

TEST_CASE("roulette, sharing and annealing make the same run at any scale of fitness") {
  const int kind = GENERATE(0, 1, 2);
  const Rescaled problem = GENERATE(Rescaled{1 / 60.0}, Rescaled{0.001}, Rescaled{1000},
                                    Rescaled{0.1, -7.3}, Rescaled{1e-40}, Rescaled{1e90, -1e92});
  CAPTURE(kind, problem.factor);
  const std::vector<Id> counted = survivors_of({}, kind, Scale::points);
  CHECK(survivors_of(problem, kind, Scale::steps) == counted);
  CHECK(survivors_of(problem, kind, Scale::points) != counted);
}

TEST_CASE("a rounding error is no step") {
  StepGauge gauge;
  CHECK_FALSE(gauge.note(0.1 + 0.2, 0.3));
  CHECK(gauge.note(0.3, 0.4));
  CHECK(gauge.steps_between(0.1 + 0.2, -0.4) == 7);
  CHECK(gauge.steps_between(0.1 + 0.2, 0.3) == 0);
}

TEST_CASE("neither a fine tie-breaker nor a huge penalty sets the unit of a temperature") {
  LossGauge gauge;
  for (int round = 0; round < 20; ++round) {
    for (const double loss : {1e-6, 2.0, 4.0, 4.0, 1e9}) gauge.note(100, 100 - loss);
  }
  CHECK(gauge.unit() == 1);
}

}  // namespace evodoku::ga::test
