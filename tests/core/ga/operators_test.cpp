#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "ga/bits.hpp"
#include "ga/crossover.hpp"
#include "ga/generation.hpp"
#include "ga/local_search.hpp"
#include "ga/mutation.hpp"
#include "ga/permutation.hpp"
#include "ga/permutation_operators.hpp"
#include "ga/reals.hpp"

namespace evodoku::ga::operators {
namespace {

using Ints = std::vector<int>;
using Bits = std::vector<Bit>;
using Reals = std::vector<double>;

template <typename Gene>
std::vector<Gene> child_of(const Crossover<Gene>& crossover, const std::vector<Gene>& a,
                           const std::vector<Gene>& b, Context& context) {
  std::vector<Gene> child(a.size());
  crossover(a, b, child, context);
  return child;
}

/// How often each child of 0000 and 1111 comes up.
std::map<std::string, int> children_of(const Crossover<int>& crossover, int count) {
  Context context(1);
  std::map<std::string, int> seen;
  for (int i = 0; i < count; ++i) {
    const Ints child = child_of(crossover, Ints(4, '0'), Ints(4, '1'), context);
    ++seen[{child.begin(), child.end()}];
  }
  return seen;
}

bool fits_chance(double count, double tries, double chance) {
  return std::abs(count - tries * chance) <= 5 * std::sqrt(tries * chance * (1 - chance));
}

Ints any_permutation(int length, Rng& rng) {
  Ints genes(length);
  random_permutation(genes, rng);
  return genes;
}

int roads_between(const Ints& a, const Ints& b) {
  return static_cast<int>(std::ranges::count(shared_edges(a, b), false));
}

/// More 1s are fitter, but only up to `most` are allowed.
struct Capped {
  using Gene = Bit;

  static int gene_count() { return 20; }
  static void randomise(std::span<Bit> bits, Context& context) { random_bits(bits, context.rng); }
  static int fitness(std::span<const Bit> bits, Context& /*context*/) { return count_ones(bits); }
  static bool is_solution(std::span<const Bit> /*bits*/, Fitness /*fitness*/) { return false; }
  bool is_feasible(std::span<const Bit> bits) const { return count_ones(bits) <= most; }

  int most = 0;
};

}  // namespace

TEST_CASE("one-point, two-point and uniform crossover make just the children that they should") {
  const std::map<std::string, int> one = children_of(one_point<int>, 900);
  CHECK(one.size() == 3);
  for (const char* const child : {"0111", "0011", "0001"})
    CHECK(fits_chance(one.at(child), 900, 1 / 3.0));

  const std::map<std::string, int> two = children_of(two_point<int>, 900);
  CHECK(two.size() == 10);
  for (const auto& [child, count] : two)
    CHECK(child.find('1', child.find('0', child.find('1'))) == std::string::npos);

  const std::map<std::string, int> coins = children_of(uniform<int>, 1600);
  CHECK(coins.size() == 16);
  for (const auto& [child, count] : coins) CHECK(fits_chance(count, 1600, 1 / 16.0));
}

TEST_CASE("a crossover of bits is geometric, and its notes are true and change nothing") {
  const Crossover<Bit> crossover =
      GENERATE(as<Crossover<Bit>>(), one_point<Bit>, two_point<Bit>, uniform<Bit>, uniform_bits);
  for (const int length : {1, 2, 15, 16, 17, 63, 64, 65, 128, 200}) {
    Context context(length);
    Bits a(length);
    Bits b(length);
    random_bits(a, context.rng);
    random_bits(b, context.rng);
    Notes notes;
    Context watched = context;
    watched.notes = &notes;
    const Bits child = child_of(crossover, a, b, context);
    CAPTURE(length);
    // Watched, uniform_bits() is uniform().
    CHECK(child_of(crossover, a, b, watched) == child);
    CHECK(watched.rng.state() == context.rng.state());
    CHECK(hamming_distance<Bit>(a, child) + hamming_distance<Bit>(child, b) ==
          hamming_distance<Bit>(a, b));
    REQUIRE(std::ssize(notes.mix.from_second) == length);
    for (int i = 0; i < length; ++i) REQUIRE(child[i] == (notes.mix.from_second[i] ? b : a)[i]);
  }
}

TEST_CASE("ones are counted at any length") {
  for (const int length : {0, 1, 15, 16, 4079, 4080, 4081, 10'000}) {
    Bits bits(length, 1);
    CHECK(count_ones(bits) == length);
    Rng rng(length);
    random_bits(bits, rng);
    CHECK(count_ones(bits) == std::ranges::count(bits, 1));
  }
}

TEST_CASE("each bit flips at the rate, wherever it stands and whatever its neighbour does") {
  constexpr int kTries = 4000;
  const Rate rate = Rate::percent(GENERATE(0, 1, 30, 99, 100));
  const Mutation<Bit> mutation = flip(rate);
  Context context(1);
  std::array<int, 7> flips{};
  int pairs = 0;
  for (int i = 0; i < kTries; ++i) {
    Bits bits(flips.size());
    mutation(bits, context);
    for (std::size_t k = 0; k < bits.size(); ++k) flips[k] += bits[k];
    pairs += bits[2] & bits[3];
  }
  for (const int count : flips) CHECK(fits_chance(count, kTries, rate.fraction()));
  CHECK(fits_chance(pairs, kTries, rate.fraction() * rate.fraction()));
}

TEST_CASE("a reset gene gets any other value") {
  Context context(1);
  Ints genes(3000, 4);
  reset(Rate::percent(100), 3, 6)(genes, context);
  CHECK(std::set(genes.begin(), genes.end()) == std::set{3, 5, 6});
  for (const int value : {3, 5, 6})
    CHECK(fits_chance(static_cast<double>(std::ranges::count(genes, value)), 3000, 1 / 3.0));
}

TEST_CASE("in Gray code the next number is one flip away, and in binary it may be all of them") {
  std::map<std::uint32_t, unsigned> codes;
  for (unsigned code = 0; code < 64; ++code) {
    Bits bits(6);
    for (int i = 0; i < 6; ++i) bits[i] = code >> (5 - i) & 1;
    CHECK(from_binary(bits) == code);
    codes[from_gray(bits)] = code;
  }
  for (std::uint32_t number = 1; number < 64; ++number)
    CHECK(std::popcount(codes.at(number) ^ codes.at(number - 1)) == 1);
  CHECK(from_binary(Bits(32, 1)) == 0xFFFF'FFFF);
  CHECK(from_gray(Bits(32, 1)) == 0xAAAA'AAAA);
}

TEST_CASE("PMX, order and cycle crossover give the children that the textbook's rules do") {
  const Ints a = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  const Ints b = {8, 2, 6, 7, 1, 5, 4, 0, 3};
  const Segment segment = {3, 7};
  Ints child = b;
  pmx<int>(a, segment, child);
  CHECK(child == Ints{8, 2, 1, 3, 4, 5, 6, 0, 7});
  child = a;
  order<int>(a, b, segment.end, [&](int i) { return segment.contains(i); }, child);
  CHECK(child == Ints{2, 7, 1, 3, 4, 5, 6, 0, 8});
  cycle<int>(a, b, [](int first) { return first == 1; }, child = a);
  CHECK(child == Ints{0, 2, 6, 3, 1, 5, 4, 7, 8});
  CHECK(swap_distance<int>(a, b) == 6);
}

TEST_CASE("permutations stay permutations, and only PMX and cycle are geometric in swaps") {
  const auto [crossover, geometric] = GENERATE(table<Crossover<int>, bool>({
      {pmx_crossover, true},
      {cycle_crossover, true},
      {order_crossover, false},
      {edge_recombination, false},
  }));
  Context context(1);
  int off_the_line = 0;
  for (int i = 0; i < 200; ++i) {
    const Ints a = any_permutation(i == 0 ? 300 : 2 + i % 20, context.rng);
    const Ints b = any_permutation(static_cast<int>(a.size()), context.rng);
    const Ints child = child_of(crossover, a, b, context);
    REQUIRE(std::ranges::is_permutation(child, a));
    const int detour = swap_distance<int>(a, child) + swap_distance<int>(child, b);
    off_the_line += detour > swap_distance<int>(a, b) ? 1 : 0;
    REQUIRE(roads_between(child_of(crossover, a, a, context), a) == 0);
  }
  CHECK((geometric ? off_the_line == 0 : off_the_line > 50));
}

TEST_CASE("edge recombination makes few new edges, and PMX many") {
  const auto new_edges = [](const Crossover<int>& crossover) {
    Context context(1);
    int count = 0;
    for (int i = 0; i < 40; ++i) {
      const Ints a = any_permutation(50, context.rng);
      const Ints b = any_permutation(50, context.rng);
      const Ints child = child_of(crossover, a, b, context);
      const std::array shared = {shared_edges(child, a), shared_edges(child, b)};
      for (int k = 0; k < 50; ++k) count += shared[0][k] || shared[1][k] ? 0 : 1;
    }
    return count / 40.0;
  };
  CHECK(new_edges(edge_recombination) < 4);
  CHECK(new_edges(pmx_crossover) > 10);
}

TEST_CASE("edge recombination goes on to the neighbour with the fewest different ones left") {
  // After 0, gene 2 has 3 and 4 left, of which 3 is next to it in both. The others have three.
  const Ints a = {0, 2, 3, 6, 8, 5, 9, 4, 1, 7};
  const Ints b = {0, 5, 6, 7, 9, 4, 2, 3, 8, 1};
  Context context(1);
  for (int i = 0; i < 20; ++i) CHECK(child_of<int>(edge_recombination, a, b, context)[1] == 2);
}

TEST_CASE("swap, insert and inversion each make any one of their moves") {
  const auto [mutation, expected] = GENERATE(table<Mutation<int>, std::set<std::string>>({
      {swap_mutation, {"bacd", "cbad", "dbca", "acbd", "adcb", "abdc"}},
      {insert_mutation, {"bacd", "bcad", "bcda", "acbd", "acdb", "cabd", "abdc", "dabc", "adbc"}},
      {inversion_mutation, {"bacd", "cbad", "dcba", "acbd", "adcb", "abdc"}},
  }));
  Context context(1);
  std::set<std::string> seen;
  for (int i = 0; i < 300; ++i) {
    Ints genes = {'a', 'b', 'c', 'd'};
    mutation(genes, context);
    seen.emplace(genes.begin(), genes.end());
  }
  CHECK(seen == expected);
}

TEST_CASE("a tour is the same turned or reversed, and an inversion changes two roads") {
  const Ints tour = {0, 1, 2, 3, 4, 5};
  CHECK(roads_between(tour, {2, 1, 0, 5, 4, 3}) == 0);
  CHECK(shared_edges(tour, Ints{0, 3, 2, 1, 4, 5}) ==
        std::vector{false, true, true, false, true, true});
}

TEST_CASE("a child of reals lies between its parents as often as its crossover says") {
  constexpr Bounds kBounds = {-100, 100};
  const auto [crossover, between] = GENERATE_COPY(table<Crossover<double>, double>({
      {arithmetic, 1},
      {uniform<double>, 1},
      {blend(kBounds), 0.25},
      {simulated_binary(kBounds), 0.25},
  }));
  const Reals a = {1, 8};
  const Reals b = {3, 4};
  Context context(1);
  int inside = 0;
  double sum = 0;
  for (int i = 0; i < 2000; ++i) {
    const Reals child = child_of(crossover, a, b, context);
    inside += manhattan_distance(a, child) + manhattan_distance(child, b) < 6 + 1e-9 ? 1 : 0;
    sum += child[0];
  }
  CHECK(fits_chance(inside, 2000, between));
  CHECK(std::abs(sum / 2000 - 2) < 0.15);
  CHECK(child_of(crossover, a, a, context) == a);
}

TEST_CASE("steps of reals have the spread that is stated") {
  constexpr int kCount = 5000;
  const auto steps_of = [](const Mutation<double>& mutation) {
    Context context(1);
    Reals genes(kCount);
    mutation(genes, context);
    return genes;
  };
  const auto below = [](const Reals& steps, double limit) {
    return static_cast<double>(std::ranges::count_if(steps, [=](double x) { return x < limit; }));
  };
  const Reals bell = steps_of(gaussian(Rate::percent(100), 0.01, {-50, 50}));
  const Reals peak = steps_of(polynomial(Rate::percent(100), {-50, 50}));
  for (const double x : {0.0, 0.5, 1.0, 2.5}) {
    CHECK(fits_chance(below(bell, x), kCount, std::erfc(-x / std::sqrt(2)) / 2));
    CHECK(fits_chance(below(bell, -x), kCount, std::erfc(x / std::sqrt(2)) / 2));
    CHECK(fits_chance(below(peak, -10 * x), kCount, std::pow(1 - x / 10, 16) / 2));
    CHECK(fits_chance(below(peak, 10 * x), kCount, 1 - std::pow(1 - x / 10, 16) / 2));
  }
  // With index 3, SBX draws parents at 1 and -1 in to less than half with chance 0.5^4 / 2.
  Context context(1);
  const Reals spread =
      child_of(simulated_binary({-50, 50}), Reals(kCount, 1), Reals(kCount, -1), context);
  CHECK(fits_chance(below(spread, 0.5) - below(spread, -0.5), kCount, 1 / 32.0));
}

TEST_CASE("reals stay within their bounds") {
  constexpr Bounds kBounds = {2, 3};
  Context context(1);
  const Reals low(200, 2);
  const Reals high(200, 3);
  std::array all = {child_of(blend(kBounds), low, high, context),
                    child_of(simulated_binary(kBounds), low, high, context), low, high};
  gaussian(Rate::percent(100), 1, kBounds)(all[2], context);
  polynomial(Rate::percent(100), kBounds)(all[3], context);
  for (const Reals& genes : all)
    CHECK(std::ranges::all_of(genes, [](double gene) { return gene >= 2 && gene <= 3; }));
}

TEST_CASE("stochastic universal sampling gives each its due within one, in every spin") {
  constexpr std::array kFitness = {20, 13, 13, 6, 2, 1, 0};
  constexpr int kSize = kFitness.size();
  Population<int> population(kSize, 1);
  for (int i = 0; i < kSize; ++i) population.add_child(i + 1, kFitness[i]);
  population.renew();
  const Selection selection = stochastic_universal(Scale::points);
  Context context(1);
  std::array<int, kSize> first_picks{};
  for (int spin = 0; spin < 500; ++spin) {
    std::array<int, kSize> picks{};
    for (int i = 0; i < kSize; ++i) {
      const int rank = selection(Pool(population), context);
      ++picks.at(rank);
      first_picks[rank] += i == 0 ? 1 : 0;
    }
    for (int rank = 0; rank < kSize; ++rank)
      REQUIRE(std::abs(picks[rank] - kSize * (kFitness[rank] + 1) / 62.0) < 1);
  }
  // The mating pool is shuffled.
  for (int rank = 0; rank < kSize; ++rank)
    CHECK(fits_chance(first_picks[rank], 500, (kFitness[rank] + 1) / 62.0));
}

TEST_CASE("the best ever is feasible once any has been, though fitter ones are not") {
  const int most = GENERATE(-1, 9, 13);
  Evolution evolution(Capped{most},
                      {.population = 30,
                       .crossover = uniform_bits,
                       .mutation = flip(Rate::percent(5)),
                       .limits = {.generations = 30}},
                      1);
  evolve(evolution);
  CHECK(evolution.population().fitness(0) == 20);
  CHECK(evolution.state().best.feasible == (most >= 0));
  CHECK(evolution.state().best.fitness == (most >= 0 ? most : 20));
  CHECK(count_ones(evolution.best_ever()) == evolution.state().best.fitness);
}

TEST_CASE("local search does no harm, and how its moves are sliced changes nothing") {
  const auto climb = [](int slice) {
    Memetic<Bit> memetic(
        {}, hill_climbing<Bit>(flip(Rate::percent(3)), [](auto genes, ga::Context& /*context*/) {
          return ga::count_ones(genes);
        }));
    memetic.allow_moves(50);
    Context context(1);
    std::vector<Bits> children(3, Bits(60));
    for (Bits& child : children) {
      random_bits(child, context.rng);
      const int born = count_ones(child);
      for (memetic.start(child, context); !memetic.finished();) {
        const int before = count_ones(child);
        memetic.advance(child, slice, context);
        REQUIRE(count_ones(child) >= before);
      }
      CHECK(count_ones(child) > born);
    }
    CHECK(memetic.moves() == 150);
    return std::pair(children, context.rng.state());
  };
  CHECK(climb(1) == climb(1000));
  CHECK(climb(7) == climb(1000));
}

}  // namespace evodoku::ga::operators
