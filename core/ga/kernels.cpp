#include "ga/kernels.hpp"

#include <array>
#include <bit>
#include <cstddef>

#include "base/bytes16.hpp"

namespace evodoku::kernels {
namespace {

constexpr std::array<std::uint64_t, 10> kDigitBit = {0, 1, 2, 4, 8, 16, 32, 64, 128, 256};

// The genome is nine units of three triples. A triple becomes one word of three 9-bit digit sets:
//
//     bits 18-26   bits 9-17   bits 0-8
//     third gene   second      first
//
// OR-ing the words of triples that lie above one another gives three columns' digits at once.
std::uint64_t triple_at(GenomeView genome, std::size_t first) {
  return kDigitBit[genome[first]] | kDigitBit[genome[first + 1]] << 9 |
         kDigitBit[genome[first + 2]] << 18;
}

int distinct_in(std::uint64_t triple) {
  return std::popcount((triple | triple >> 9 | triple >> 18) & 511);
}

template <Encoding kEncoding>
int score_as(GenomeView genome) {
  constexpr int kPermutations = 81;  // What nine units score when each is a permutation.
  int total = kEncoding == Encoding::cells ? 0 : kPermutations;
  std::array<std::uint64_t, 3> columns{};
#pragma GCC unroll 3
  for (std::size_t band = 0; band < 3; ++band) {
    std::array<std::uint64_t, 3> rows{};
    std::array<std::uint64_t, 3> boxes{};
#pragma GCC unroll 9
    for (std::size_t i = 0; i < 9; ++i) {
      const std::uint64_t triple = triple_at(genome, 27 * band + 3 * i);
      rows[kEncoding == Encoding::boxes ? i % 3 : i / 3] |= triple;
      boxes[kEncoding == Encoding::boxes ? i / 3 : i % 3] |= triple;
    }
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
      columns[i] |= boxes[i];
      if (kEncoding != Encoding::rows) total += distinct_in(rows[i]);
      if (kEncoding != Encoding::boxes) total += distinct_in(boxes[i]);
    }
  }
  return total + std::popcount(columns[0] | columns[1] << 27) + std::popcount(columns[2]);
}

}  // namespace

int score_9x9(GenomeView genome, Encoding encoding) {
  switch (encoding) {
    case Encoding::rows: return score_as<Encoding::rows>(genome);
    case Encoding::boxes: return score_as<Encoding::boxes>(genome);
    case Encoding::cells: break;
  }
  return score_as<Encoding::cells>(genome);
}

// Walking a cycle mispredicts a branch at its end. Here all nine positions walk at once, doubling
// their stride each round, until each knows the lowest position of its cycle.
void multicycle_9x9(GenomeView a, GenomeView b, std::span<const std::uint32_t> coins,
                    Genome child) {
  constexpr Bytes16 kPositions = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  constexpr Bytes16 kByteOfCoin = {0, 0, 0, 0, 0, 0, 0, 0, 1};
  constexpr Bytes16 kBitOfCoin = {1, 2, 4, 8, 16, 32, 64, 128, 1};

  // Position-of-digit tables. All are written before any is read, as a wide load stalls behind
  // recent narrow stores.
  std::array<std::array<std::uint8_t, 16>, 9> where{};
  for (std::size_t unit = 0; unit < 9; ++unit) {
#pragma GCC unroll 9
    for (std::uint8_t i = 0; i < 9; ++i) where[unit][a[9 * unit + i]] = i;
  }

  for (std::size_t unit = 0; unit < 9; ++unit) {
    const Bytes16 from_a = load9(&a[9 * unit]);
    const Bytes16 from_b = load9(&b[9 * unit]);
    Bytes16 next = look_up(std::bit_cast<Bytes16>(where[unit]), from_b);
    Bytes16 lowest = smaller(kPositions, next);
    for (int stride = 2; stride < 9; stride *= 2) {
      next = look_up(next, next);
      lowest = smaller(lowest, look_up(lowest, next));
    }
    const Bytes16 bytes = look_up(std::bit_cast<Bytes16>(Words2{coins[unit]}), kByteOfCoin);
    const Bytes16 heads = equal(bytes & kBitOfCoin, kBitOfCoin);
    store9(&child[9 * unit], choose(look_up(heads, lowest), from_b, from_a));
  }
}

}  // namespace evodoku::kernels
