#include "ga/permutation_operators.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "ga/permutation.hpp"

namespace evodoku::ga {
namespace {

/// For each gene, its two neighbours in one tour and its two in the other.
std::vector<std::array<int, 4>> edge_table(PermutationView a, PermutationView b) {
  std::vector<std::array<int, 4>> table(a.size());
  for (std::size_t i = 0, before = a.size() - 1; i < a.size(); before = i++) {
    table[a[i]][0] = a[before];
    table[a[before]][1] = a[i];
    table[b[i]][2] = b[before];
    table[b[before]][3] = b[i];
  }
  return table;
}

/// A neighbour in both tours counts once.
int count_left(const std::array<int, 4>& neighbours, auto is_left) {
  int count = 0;
  for (int i = 0; i < 4; ++i) {
    const bool again = i >= 2 && (neighbours[i] == neighbours[0] || neighbours[i] == neighbours[1]);
    count += !again && is_left(neighbours[i]) ? 1 : 0;
  }
  return count;
}

void note_move(Context& context, std::string_view start, int one, std::string_view middle,
               int other, std::string_view end) {
  if (context.notes == nullptr) return;
  context.notes->mutation = std::string(start)
                                .append(with_commas(one + 1))
                                .append(middle)
                                .append(with_commas(other + 1))
                                .append(end);
}

}  // namespace

void random_permutation(Permutation genes, Rng& rng) {
  std::iota(genes.begin(), genes.end(), 0);
  rng.shuffle(genes);
}

void pmx_crossover(PermutationView a, PermutationView b, Permutation child, Context& context) {
  const Segment segment = random_segment(static_cast<int>(a.size()), context.rng);
  std::ranges::copy(a, child.begin());
  pmx(b, segment, child);
  if (context.notes != nullptr) note_segment(segment, a.size(), *context.notes);
}

void order_crossover(PermutationView a, PermutationView b, Permutation child, Context& context) {
  const Segment kept = random_segment(static_cast<int>(a.size()), context.rng);
  std::ranges::copy(a, child.begin());
  order(a, b, kept.end, [kept](int i) { return kept.contains(i); }, child);
  if (context.notes == nullptr) return;
  note_segment(kept, a.size(), *context.notes);
  context.notes->mix.from_second.flip();
}

void cycle_crossover(PermutationView a, PermutationView b, Permutation child, Context& context) {
  const auto coin = [coins = context.rng.next64()](int first) {
    return (mix_bits(coins + first) & 1) != 0;
  };
  std::ranges::copy(a, child.begin());
  cycle(a, b, coin, child);
  if (context.notes == nullptr) return;
  Mix& mix = context.notes->mix = {Mix::By::cycles, std::vector<bool>(a.size())};
  const int taken = note_cycles<int>(a, b, child, 0, mix);
  context.notes->crossover = "The parents differ in " + count_of(mix.cycles.size(), "cycle") +
                             ", and " + with_commas(taken) + " came from B.";
}

void edge_recombination(PermutationView a, PermutationView b, Permutation child, Context& context) {
  const std::vector<std::array<int, 4>> table = edge_table(a, b);
  // The child's genes so far come first, and then those that are left.
  std::ranges::copy(a, child.begin());
  Positions<int> position(a);
  const int length = static_cast<int>(a.size());
  int jumps = 0;
  for (int filled = 1; filled < length; ++filled) {
    const auto is_left = [&](int gene) { return position[gene] >= filled; };
    const std::array<int, 4>& neighbours = table[child[filled - 1]];
    Noise noise(context.rng);
    int next = -1;
    int best = -1;
    for (const int gene : neighbours) {
      if (!is_left(gene)) continue;
      const auto merit =
          8 * std::ranges::count(neighbours, gene) - count_left(table[gene], is_left);
      const int noisy = static_cast<int>(merit) << 8 | noise.next(8);
      if (noisy > best) next = gene;
      best = std::max(best, noisy);
    }
    jumps += next < 0 ? 1 : 0;
    const int from = next < 0 ? filled + context.rng.below(length - filled) : position[next];
    std::swap(position[child[filled]], position[child[from]]);
    std::swap(child[filled], child[from]);
  }
  if (context.notes != nullptr)
    context.notes->crossover =
        "It met " + count_of(jumps, "dead end") + ", from which it goes on at random.";
}

void swap_mutation(Permutation child, Context& context) {
  const auto [one, other] = two_positions(static_cast<int>(child.size()), context.rng);
  std::swap(child[one], child[other]);
  note_move(context, "Genes ", one, " and ", other, " trade places.");
}

void insert_mutation(Permutation child, Context& context) {
  const auto [from, to] = two_positions(static_cast<int>(child.size()), context.rng);
  const Permutation between = child.subspan(std::min(from, to), std::abs(from - to) + 1);
  std::ranges::rotate(between, from < to ? between.begin() + 1 : between.end() - 1);
  note_move(context, "Gene ", from, " moves to place ", to, ".");
}

void inversion_mutation(Permutation child, Context& context) {
  const auto [one, other] = two_positions(static_cast<int>(child.size()), context.rng);
  const auto [first, last] = std::minmax(one, other);
  std::reverse(child.begin() + first, child.begin() + last + 1);
  note_move(context, "Genes ", first, " to ", last, " are reversed.");
}

std::vector<bool> shared_edges(PermutationView tour, PermutationView other) {
  Positions<int> position(other);
  std::vector<bool> shared(tour.size());
  for (std::size_t i = 0, before = tour.size() - 1; i < tour.size(); before = i++) {
    const int apart = std::abs(position[tour[before]] - position[tour[i]]);
    shared[before] = apart == 1 || apart == std::ssize(tour) - 1;
  }
  return shared;
}

}  // namespace evodoku::ga
