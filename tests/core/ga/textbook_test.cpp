// Two classic problems, solved with core/ga alone. Start here to put the GA to a use of your own.

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <span>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "ga/generation.hpp"

namespace evodoku::ga::textbook {

using Genome = std::span<int>;
using Parent = std::span<const int>;

/// Make every bit a 1.
struct OneMax {
  using Gene = int;
  static int gene_count() { return 100; }
  static void randomise(Genome bits, Context& context) {
    for (int& bit : bits) bit = context.rng.below(2);
  }
  static Fitness fitness(Parent bits, Context& /*context*/) {
    return std::reduce(bits.begin(), bits.end());
  }
  static bool is_solution(Parent /*bits*/, Fitness ones) { return ones == gene_count(); }
};

void uniform_crossover(Parent a, Parent b, Genome child, Context& context) {
  for (int i = 0; i < std::ssize(child); ++i) child[i] = context.rng.below(2) == 0 ? a[i] : b[i];
}

void flip_a_bit(Genome child, Context& context) {
  child[context.rng.below(OneMax::gene_count())] ^= 1;
}

TEST_CASE("the GA solves OneMax") {
  Evolution evolution(OneMax{},
                      {.population = 50,
                       .selection = tournament(3),
                       .crossover = uniform_crossover,
                       .mutation = flip_a_bit,
                       .replacement = elitism(Rate::percent(10)),
                       .limits = {.evaluations = 20'000}},
                      GENERATE(range(1, 21)));
  REQUIRE(evolve(evolution) == Stop::solved);
  CHECK(std::ranges::count(evolution.best_ever(), 1) == 100);
}

/// Gene i is the column of row i's queen. In a permutation, only the diagonals can clash.
struct EightQueens {
  using Gene = int;
  static int gene_count() { return 8; }
  static void randomise(Genome columns, Context& context) {
    std::iota(columns.begin(), columns.end(), 0);
    context.rng.shuffle(columns);
  }
  static Fitness fitness(Parent columns, Context& /*context*/) {
    int attacks = 0;
    for (int i = 0; i < 8; ++i) {
      for (int j = 0; j < i; ++j) attacks += std::abs(columns[i] - columns[j]) == i - j ? 1 : 0;
    }
    return 1.0 / (1 + attacks);
  }
  static bool is_solution(Parent /*columns*/, Fitness fitness) { return fitness == 1; }
};

/// Keeps a's first queens, and takes the other columns in b's order.
void cut_and_fill(Parent a, Parent b, Genome child, Context& context) {
  const Parent kept = a.first(context.rng.below(8));
  std::ranges::copy_if(b, std::ranges::copy(kept, child.begin()).out,
                       [&](int column) { return std::ranges::count(kept, column) == 0; });
}

void swap_two(Genome child, Context& context) {
  const int row = context.rng.below(8);
  std::swap(child[row], child[context.rng.below(8)]);
}

TEST_CASE("the GA places eight queens") {
  Evolution evolution(EightQueens{},
                      {.population = 20,
                       .selection = roulette(),
                       .crossover = cut_and_fill,
                       .mutation = swap_two,
                       .limits = {.patience = 30, .restarts = true, .evaluations = 50'000}},
                      GENERATE(range(1, 21)));
  REQUIRE(evolve(evolution) == Stop::solved);
  const Parent columns = evolution.best_ever();
  for (int row = 0; row < 8; ++row) {
    for (int up = 1; up <= row; ++up)
      CHECK(
          (columns[row - up] != columns[row] && std::abs(columns[row - up] - columns[row]) != up));
  }
}

}  // namespace evodoku::ga::textbook
