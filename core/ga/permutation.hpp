#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "ga/crossover.hpp"

// Crossovers of permutations, given their random choices. In each the child starts as a copy of the
// first parent, `a`. Genes are numbers from 0 to the length. permutation_operators.hpp draws the
// choices.

namespace evodoku::ga {

/// Where each gene of a permutation stands.
template <typename Gene>
class Positions {
 public:
  // NOLINTNEXTLINE(*-member-init): only the genes' entries are read.
  explicit Positions(std::span<const Gene> genes) {
    if constexpr (sizeof(Gene) > 1) of_.resize(genes.size() + 1);
    for (int i = 0; i < std::ssize(genes); ++i) of_[genes[i]] = i;
  }

  int& operator[](Gene gene) { return of_[gene]; }

 private:
  std::conditional_t<(sizeof(Gene) > 1), std::vector<int>, std::array<int, 256>> of_;
};

/// Partially mapped crossover (Goldberg and Lingle, 1985): swaps make a segment match b's.
template <typename Gene>
void pmx(std::span<const Gene> b, Segment segment, std::span<Gene> child) {
  Positions<Gene> position(child);
  for (int i = segment.begin; i < segment.end; ++i) {
    const int from = position[b[i]];
    position[child[i]] = from;
    std::swap(child[i], child[from]);
  }
}

/// Order crossover (Davis, 1985): the positions for which `is_kept` holds stay, and the others get
/// the remaining genes in b's order. Both are read from `start`, round the end.
template <typename Gene>
void order(std::span<const Gene> a, std::span<const Gene> b, int start, auto is_kept,
           std::span<Gene> child) {
  Positions<Gene> position(a);
  const int length = static_cast<int>(a.size());
  int source = start;
  for (int step = 0; step < length; ++step) {
    const int target = (start + step) % length;
    if (is_kept(target)) continue;
    while (is_kept(position[b[source % length]])) ++source;
    child[target] = b[source++ % length];
  }
}

/// Two permutations split into *cycles*: sets of positions at which both hold the same genes. Calls
/// `visit(position, first)` for every position at which they differ, cycle by cycle, where `first`
/// is the cycle's lowest.
template <typename Gene>
void for_each_in_cycles(std::span<const Gene> a, std::span<const Gene> b, auto visit) {
  constexpr int kVisited = -1;
  Positions<Gene> position(a);
  for (int first = 0; first < std::ssize(a); ++first) {
    if (a[first] == b[first] || position[b[first]] == kVisited) continue;
    int i = first;
    do {
      visit(i, first);
      i = std::exchange(position[b[i]], kVisited);
    } while (i != first);
  }
}

/// Cycle crossover (Oliver, Smith and Holland, 1987): a cycle comes whole from `b` if `takes` holds
/// for its lowest position.
template <typename Gene>
void cycle(std::span<const Gene> a, std::span<const Gene> b, auto takes, std::span<Gene> child) {
  for_each_in_cycles(a, b, [&](int i, int first) { child[i] = takes(first) ? b[i] : a[i]; });
}

/// Only the cycle through `start` comes from `b`.
template <typename Gene>
void take_cycle(std::span<const Gene> a, std::span<const Gene> b, int start,
                std::span<Gene> child) {
  Positions<Gene> position(a);
  for (int i = start; child[i] != b[i]; i = position[b[i]]) child[i] = b[i];
}

/// The fewest swaps that turn one into the other. A cycle of k positions takes k - 1.
template <typename Gene>
int swap_distance(std::span<const Gene> a, std::span<const Gene> b) {
  int swaps = 0;
  for_each_in_cycles(a, b, [&](int i, int first) { swaps += i == first ? 0 : 1; });
  return swaps;
}

/// Writes down the cycles of a stretch that starts at gene `offset`. Returns how many the child has
/// from `b`.
template <typename Gene>
int note_cycles(std::span<const Gene> a, std::span<const Gene> b, std::span<const Gene> child,
                int offset, Mix& mix) {
  int taken = 0;
  for_each_in_cycles(a, b, [&](int i, int first) {
    if (i == first) mix.cycles.emplace_back();
    std::vector<int>& genes = mix.cycles.back();
    genes.insert(std::ranges::lower_bound(genes, offset + i), offset + i);
    mix.from_second[offset + i] = child[i] == b[i];
    taken += i == first && child[i] == b[i] ? 1 : 0;
  });
  return taken;
}

/// Two different positions. There must be two.
inline std::pair<int, int> two_positions(int length, Rng& rng) {
  const int first = rng.below(length);
  const int second = rng.below(length - 1);
  return {first, second < first ? second : second + 1};
}

}  // namespace evodoku::ga
