#include "encodings/representation.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "ga/crossover.hpp"
#include "ga/mutation.hpp"
#include "ga/permutation.hpp"
#include "ga/permutation_operators.hpp"

// Names are in people's links, and a link gives the same run for good: add rows, and change none.

namespace evodoku {
namespace {

using ga::Bit;
using ga::Bounds;

template <typename Operator>
struct Row {
  Choice choice;
  Operator (*make)(const Settings&, Bounds);
};

template <typename Gene>
using Crossovers = std::vector<Row<ga::Crossover<Gene>>>;
template <typename Gene>
using Mutations = std::vector<Row<ga::Mutation<Gene>>>;

/// For an operator that has no parameter.
template <typename Operator, auto kFunction>
Operator just(const Settings& /*settings*/, Bounds /*bounds*/) {
  return kFunction;
}

template <typename Gene, auto kUniform = ga::uniform<Gene>>
Crossovers<Gene> list_crossovers() {
  using Crossover = ga::Crossover<Gene>;
  return {{{"one-point",
            "The genes up to a random cut come from one parent, and the rest from the other."},
           just<Crossover, ga::one_point<Gene>>},
          {{"two-point", "The genes between two random cuts come from the second parent."},
           just<Crossover, ga::two_point<Gene>>},
          {{.name = "uniform",
            .help = "A coin decides for each gene which parent gives it.",
            .fallback = true},
           just<Crossover, kUniform>}};
}

Crossovers<Bit> bit_crossovers() { return list_crossovers<Bit, ga::uniform_bits>(); }

Mutations<Bit> bit_mutations() {
  return {{{.name = "flip",
            .help = "Each bit has a small chance to flip.",
            .by_gene = true,
            .fallback = true},
           [](const Settings& s, Bounds /*bounds*/) { return ga::flip(s.gene_rate); }}};
}

Mutations<int> integer_mutations() {
  return {{{.name = "reset",
            .help = "Each gene has a small chance to get another value, at random.",
            .by_gene = true},
           [](const Settings& s, Bounds bounds) {
             return ga::reset(s.gene_rate, static_cast<int>(bounds.low),
                              static_cast<int>(bounds.high));
           }}};
}

Crossovers<int> permutation_crossovers() {
  using Crossover = ga::Crossover<int>;
  return {
      {{"pmx",
        "Partially mapped: swaps make a segment match the second parent's. It keeps places."},
       just<Crossover, ga::pmx_crossover>},
      {{"order", "Keeps a segment, and fills the rest in the second parent's order."},
       just<Crossover, ga::order_crossover>},
      {{"cycle", "Each cycle (places that hold the same genes in both parents) comes from either."},
       just<Crossover, ga::cycle_crossover>},
      {{"edge", "Edge recombination: each gene is followed by one of its neighbours in a parent."},
       just<Crossover, ga::edge_recombination>}};
}

Mutations<int> permutation_mutations() {
  using Mutation = ga::Mutation<int>;
  return {{{"swap", "Two genes trade places."}, just<Mutation, ga::swap_mutation>},
          {{"insert", "One gene moves to another place."}, just<Mutation, ga::insert_mutation>},
          {{"inversion", "A segment is reversed."}, just<Mutation, ga::inversion_mutation>}};
}

Crossovers<double> real_crossovers() {
  Crossovers<double> rows = list_crossovers<double>();
  rows.insert(
      rows.end(),
      {{{"arithmetic", "The child is a random point on the straight line between its parents.",
         "real"},
        just<ga::Crossover<double>, ga::arithmetic>},
       {{"blend", "BLX-0.5: each gene falls between the parents', or up to half their gap beyond.",
         "real"},
        [](const Settings& /*s*/, Bounds bounds) { return ga::blend(bounds); }},
       {{"sbx", "Simulated binary: each gene falls near one parent's, on the scale of their gap.",
         "real"},
        [](const Settings& /*s*/, Bounds bounds) { return ga::simulated_binary(bounds); }}});
  return rows;
}

Mutations<double> real_mutations() {
  return {{{.name = "gaussian",
            .help = "Each gene has a chance to take a normally distributed step.",
            .fits = "real",
            .by_gene = true,
            .fallback = true},
           [](const Settings& s, Bounds bounds) {
             return ga::gaussian(s.gene_rate, s.step_size.fraction(), bounds);
           }},
          {{.name = "polynomial",
            .help = "Each gene has a chance to take a step: mostly small, but it may go anywhere.",
            .fits = "real",
            .by_gene = true},
           [](const Settings& s, Bounds bounds) { return ga::polynomial(s.gene_rate, bounds); }}};
}

template <auto kRows, std::string_view Settings::* kName>
auto named(const Settings& settings, Bounds bounds) {
  for (const auto& row : kRows()) {
    if (row.choice.name == settings.*kName) return row.make(settings, bounds);
  }
  return decltype(kRows()[0].make(settings, bounds))();
}

OwnSettings with_operators(const auto& crossovers, const auto& mutations) {
  OwnSettings own = {
      .crossovers = {{"none", "The child is a copy of one parent."}},
      .mutations = {{"none", "Children are left as crossover made them."}},
      .later = {{.key = "local-search",
                 .label = "Local search",
                 .help = "Moves that each child gets before it is judged. A move is one small "
                         "random change, which is kept if it does no harm.",
                 .field = field<&Settings::local_search>(),
                 .kind = SettingKind::count,
                 .max = 10'000'000,
                 .zero = "off"}}};
  for (const auto& row : crossovers) own.crossovers.push_back(row.choice);
  for (const auto& row : mutations) own.mutations.push_back(row.choice);
  own.mutations.push_back(
      {.name = "scramble",
       .help = "The whole genome is drawn afresh. This is random search: a control.",
       .rare = true});
  return own;
}

template <typename Gene>
Gene& any_gene(std::span<Gene> genes, Rng& rng) {
  return genes[rng.below(static_cast<int>(genes.size()))];
}

}  // namespace

Representation<Bit> bits(int length) {
  return {.length = length,
          .randomise = ga::random_bits,
          .crossover = named<bit_crossovers, &Settings::crossover>,
          .mutation = named<bit_mutations, &Settings::mutation>,
          .nudge = [](std::span<Bit> genes,
                      ga::Context& context) { any_gene(genes, context.rng) ^= 1; },
          .usual_crossover = "uniform",
          .usual_mutation = "flip",
          .diameter = static_cast<double>(length),
          .distance_unit = "bit",
          .weight = 100 + length / 4};
}

Representation<int> integers(int length, int low, int high) {
  return {.length = length,
          .bounds = {static_cast<double>(low), static_cast<double>(high)},
          .randomise =
              [=](std::span<int> genes, Rng& rng) {
                for (int& gene : genes) gene = low + rng.below(high - low + 1);
              },
          .crossover = named<list_crossovers<int>, &Settings::crossover>,
          .mutation = named<integer_mutations, &Settings::mutation>,
          .nudge =
              [=](std::span<int> genes, ga::Context& context) {
                int& gene = any_gene(genes, context.rng);
                gene = ga::other_than(gene, low, high, context.rng);
              },
          .usual_crossover = "uniform",
          .usual_mutation = "reset",
          .diameter = static_cast<double>(length),
          .weight = 100 + 2 * length};
}

Representation<int> permutations(int length) {
  return {.length = length,
          .bounds = {0, length - 1.0},
          .randomise = ga::random_permutation,
          .crossover = named<permutation_crossovers, &Settings::crossover>,
          .mutation = named<permutation_mutations, &Settings::mutation>,
          .nudge = ga::swap_mutation,
          .usual_crossover = "pmx",
          .usual_mutation = "swap",
          .distance = ga::swap_distance<int>,
          .diameter = length - 1.0,
          .distance_unit = "swap",
          .is_permutation = true,
          .weight = 100 + 10 * length};
}

Representation<int> tours(int length) {
  Representation<int> made = permutations(length);
  made.nudge = ga::inversion_mutation;
  made.usual_crossover = "edge";
  made.usual_mutation = "inversion";
  made.distance = [](ga::PermutationView a, ga::PermutationView b) {
    return static_cast<double>(std::ranges::count(ga::shared_edges(a, b), false));
  };
  made.diameter = length;
  made.distance_unit = "road";
  made.is_tour = true;
  made.weight = 100 + 20 * length;
  return made;
}

Representation<double> reals(int length, Bounds bounds) {
  return {.length = length,
          .bounds = bounds,
          .randomise =
              [=](std::span<double> genes, Rng& rng) {
                for (double& gene : genes) gene = bounds.low + bounds.width() * rng.unit();
              },
          .crossover = named<real_crossovers, &Settings::crossover>,
          .mutation = named<real_mutations, &Settings::mutation>,
          // No one size of step suits both the start and the end of a climb, so each of 16 is as
          // likely.
          .nudge =
              [=](std::span<double> genes, ga::Context& context) {
                double& gene = any_gene(genes, context.rng);
                const double step = bounds.width() / (4 << context.rng.below(16));
                gene = bounds.clamp(gene + step * ga::normal(context.rng));
              },
          .usual_crossover = "blend",
          .usual_mutation = "gaussian",
          .distance = ga::manhattan_distance,
          .diameter = length * bounds.width(),
          .distance_unit = "",
          .weight = 100 + 15 * length};
}

OwnSettings settings_of_bits() { return with_operators(bit_crossovers(), bit_mutations()); }
OwnSettings settings_of_integers() {
  return with_operators(list_crossovers<int>(), integer_mutations());
}
OwnSettings settings_of_permutations() {
  return with_operators(permutation_crossovers(), permutation_mutations());
}

OwnSettings settings_of_reals() {
  OwnSettings own = with_operators(real_crossovers(), real_mutations());
  Choice flip = bit_mutations()[0].choice;
  flip.fits = "binary or gray";
  own.mutations.insert(own.mutations.end() - 1, flip);
  own.first = {
      {.key = "encoding",
       .label = "Encoding",
       .help = "What a gene is.",
       .field = field<&Settings::encoding>(),
       .choices = {{"real", "Each variable is one gene, a real number."},
                   {"binary", "Each variable is a row of bits, read as a binary number."},
                   {"gray",
                    "The same in Gray code, where the next number is always one flip away."}},
       .live = false,
       .main = true},
      {.key = "bits",
       .label = "Bits for a variable",
       .help = "Its range is cut into 2 to the power of this many steps.",
       .field = own_field<kBitsEach>(),
       .kind = SettingKind::count,
       .min = 2,
       .max = 32,
       .when = {[](const Settings& s) { return s.encoding != "real"; },
                "encoding is binary or gray"},
       .live = false}};
  own.later.insert(
      own.later.begin(),
      {.key = "step-size",
       .label = "Step size",
       .help = "The standard deviation of a step, as a share of a variable's range.",
       .field = field<&Settings::step_size>(),
       .kind = SettingKind::rate,
       .when = {[](const Settings& s) { return s.mutation == "gaussian"; }, "mutation is gaussian"},
       .main = true});
  // A rate that suits a few variables would scramble their many bits, so each has its own.
  own.later.insert(
      own.later.begin(),
      {.key = "bit-rate",
       .label = "Mutation rate per bit",
       .help = "The chance for each bit of each child, where variables are coded in bits.",
       .field = own_field<kBitRate>(),
       .kind = SettingKind::rate,
       .when = {[](const Settings& s) { return s.mutation == "flip"; }, "mutation is flip"},
       .main = true});
  return own;
}

}  // namespace evodoku
