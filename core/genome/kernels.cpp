#include "genome/kernels.hpp"

#include <array>
#include <bit>
#include <cstddef>

#include "base/bytes16.hpp"

namespace evodoku::kernels {
namespace {

constexpr int kPermutations = 81;  // What nine units score when each is a permutation.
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
      total += distinct_in(rows[i]);
      if (kEncoding != Encoding::boxes) total += distinct_in(boxes[i]);
    }
  }
  return total + std::popcount(columns[0] | columns[1] << 27) + std::popcount(columns[2]);
}

/// Lanes 0 to 8 hold a band's columns. Each three are OR-ed into the lane of their box.
Bytes16 boxes_of(Bytes16 columns, std::size_t band) {
  constexpr std::uint8_t kNone = 0x80;
  constexpr std::array<Bytes16, 3> kFirstColumns = {
      {{0, 3, 6, kNone, kNone, kNone, kNone, kNone, kNone, kNone, kNone, kNone, kNone, kNone, kNone,
        kNone},
       {kNone, kNone, kNone, 0, 3, 6, kNone, kNone, kNone, kNone, kNone, kNone, kNone, kNone, kNone,
        kNone},
       {kNone, kNone, kNone, kNone, kNone, kNone, 0, 3, 6, kNone, kNone, kNone, kNone, kNone, kNone,
        kNone}}};
  const Bytes16 first = kFirstColumns[band];
  return look_up(columns, first) | look_up(columns, first + 1) | look_up(columns, first + 2);
}

int bits_in(Bytes16 lanes) {
  const auto words = std::bit_cast<Words2>(lanes);
  return std::popcount(words[0]) + std::popcount(words[1]);
}

/// A lane is a column or a box, with a bit for each of the digits 1 to 8. The 9s need a second set.
int score_rows(GenomeView genome) {
  constexpr Bytes16 kBitOfDigit = {0, 1, 2, 4, 8, 16, 32, 64, 128};
  constexpr Bytes16 kIsNine = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
  Bytes16 columns{};
  Bytes16 boxes{};
  Bytes16 column_nines{};
  Bytes16 box_nines{};
#pragma GCC unroll 3
  for (std::size_t band = 0; band < 3; ++band) {
    Bytes16 digits{};
    Bytes16 nines{};
#pragma GCC unroll 3
    for (std::size_t row = 0; row < 3; ++row) {
      const Bytes16 genes = load9(&genome[27 * band + 9 * row]);
      digits |= look_up(kBitOfDigit, genes);
      nines |= look_up(kIsNine, genes);
    }
    columns |= digits;
    column_nines |= nines;
    boxes |= boxes_of(digits, band);
    box_nines |= boxes_of(nines, band);
  }
  return kPermutations + bits_in(columns) + bits_in(boxes) +
         bits_in(column_nines | (box_nines + box_nines));
}

/// Three units, a gene to a lane. One look-up waits for the one before, so three take turns.
using Band = std::array<Bytes16, 3>;

/// Lane i of each unit becomes outer[inner[i]].
Band compose(const Band& outer, const Band& inner) {
  return {look_up(outer[0], inner[0]), look_up(outer[1], inner[1]), look_up(outer[2], inner[2])};
}

/// Permutations applied this many times over.
template <int kTimes>
Band power(const Band& permutations) {
  if constexpr (kTimes == 1) {
    return permutations;
  } else {
    const Band half = power<kTimes / 2>(permutations);
    return kTimes % 2 == 0 ? compose(half, half) : compose(compose(half, half), permutations);
  }
}

/// Every cycle length up to nine divides 2520, so 2519 = 11 x 229 steps forward are one step back.
Band inverse(const Band& permutations) { return power<11>(power<229>(permutations)); }

/// Digits count from 0 here, so that they can stand for lanes.
Band load_band(GenomeView genome, std::size_t first_unit) {
  const Digit* const genes = &genome[9 * first_unit];
  return {load9(genes) - 1, load9(genes + 9) - 1, load9(genes + 18) - 1};
}

}  // namespace

int score_9x9(GenomeView genome, Encoding encoding) {
  switch (encoding) {
    case Encoding::rows: return score_rows(genome);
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

  for (std::size_t first = 0; first < 9; first += 3) {
    const Band from_a = load_band(a, first);
    const Band from_b = load_band(b, first);
    Band next = compose(inverse(from_a), from_b);
    Band lowest = {kPositions, kPositions, kPositions};
#pragma GCC unroll 4
    for (int stride = 1; stride < 9; stride *= 2) {
      const Band ahead = stride == 1 ? next : compose(lowest, next);
      for (std::size_t i = 0; i < 3; ++i) lowest[i] = smaller(lowest[i], ahead[i]);
      next = compose(next, next);
    }
    for (std::size_t i = 0; i < 3; ++i) {
      const Bytes16 bytes = look_up(std::bit_cast<Bytes16>(Words2{coins[first + i]}), kByteOfCoin);
      const Bytes16 heads = equal(bytes & kBitOfCoin, kBitOfCoin);
      store9(&child[9 * (first + i)], choose(look_up(heads, lowest[i]), from_b[i], from_a[i]) + 1);
    }
  }
}

}  // namespace evodoku::kernels
