#include "solving/kernels.hpp"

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

/// With all three kinds of unit to count, words are quicker than the vectors below.
int score_cells(GenomeView genome) {
  int total = 0;
  std::array<std::uint64_t, 3> columns{};
#pragma GCC unroll 3
  for (std::size_t band = 0; band < 3; ++band) {
    std::array<std::uint64_t, 3> rows{};
    std::array<std::uint64_t, 3> boxes{};
#pragma GCC unroll 9
    for (std::size_t i = 0; i < 9; ++i) {
      const std::uint64_t triple = triple_at(genome, 27 * band + 3 * i);
      rows[i / 3] |= triple;
      boxes[i % 3] |= triple;
    }
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
      columns[i] |= boxes[i];
      total += distinct_in(rows[i]) + distinct_in(boxes[i]);
    }
  }
  return total + std::popcount(columns[0] | columns[1] << 27) + std::popcount(columns[2]);
}

/// A set of digits in each lane: a bit for each of 1 to 8, and a second vector for the 9s.
struct DigitLanes {
  Bytes16 low{};
  Bytes16 nines{};

  void operator|=(const DigitLanes& other) {
    low |= other.low;
    nines |= other.nines;
  }
};

DigitLanes unit_lanes(GenomeView genome, std::size_t unit) {
  constexpr Bytes16 kBitOfDigit = {0, 1, 2, 4, 8, 16, 32, 64, 128};
  constexpr Bytes16 kIsNine = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
  const Bytes16 genes = load9(&genome[9 * unit]);
  return {look_up(kBitOfDigit, genes), look_up(kIsNine, genes)};
}

// Lanes 0 to 8 are joined in threes, into lanes 3 * part to 3 * part + 2:
//
//     0 1 2     with a step of 1: 012, 345 and 678
//     3 4 5     with a step of 3: 036, 147 and 258
//     6 7 8
template <std::uint8_t kStep>
DigitLanes in_threes(const DigitLanes& lanes, std::size_t part) {
  constexpr std::uint8_t kSecond = 3 / kStep;
  constexpr std::uint8_t kThird = 2 * kSecond;
  constexpr std::uint8_t kNo = 0x80;
  constexpr std::array<Bytes16, 3> kFirsts = {
      {{0, kSecond, kThird, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo},
       {kNo, kNo, kNo, 0, kSecond, kThird, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo, kNo},
       {kNo, kNo, kNo, kNo, kNo, kNo, 0, kSecond, kThird, kNo, kNo, kNo, kNo, kNo, kNo, kNo}}};
  const Bytes16 first = kFirsts[part];
  const auto joined = [&](Bytes16 sets) {
    return look_up(sets, first) | look_up(sets, first + kStep) |
           look_up(sets, first + kStep + kStep);
  };
  return {joined(lanes.low), joined(lanes.nines)};
}

int bits_in(Bytes16 lanes) {
  const auto words = std::bit_cast<Words2>(lanes);
  return std::popcount(words[0]) + std::popcount(words[1]);
}

int digits_in(const DigitLanes& some, const DigitLanes& others) {
  return bits_in(some.low) + bits_in(others.low) +
         bits_in(some.nines | (others.nines + others.nines));
}

int score_rows(GenomeView genome) {
  DigitLanes columns;
  DigitLanes boxes;
#pragma GCC unroll 3
  for (std::size_t band = 0; band < 3; ++band) {
    DigitLanes band_columns;
#pragma GCC unroll 3
    for (std::size_t row = 0; row < 3; ++row) band_columns |= unit_lanes(genome, 3 * band + row);
    columns |= band_columns;
    boxes |= in_threes<1>(band_columns, band);
  }
  return kPermutations + digits_in(columns, boxes);
}

int score_boxes(GenomeView genome) {
  std::array<DigitLanes, 3> bands;
  std::array<DigitLanes, 3> stacks;
#pragma GCC unroll 9
  for (std::size_t box = 0; box < 9; ++box) {
    const DigitLanes cells = unit_lanes(genome, box);
    bands[box / 3] |= cells;
    stacks[box % 3] |= cells;
  }
  DigitLanes rows;
  DigitLanes columns;
#pragma GCC unroll 3
  for (std::size_t part = 0; part < 3; ++part) {
    rows |= in_threes<1>(bands[part], part);
    columns |= in_threes<3>(stacks[part], part);
  }
  return kPermutations + digits_in(rows, columns);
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
    case Encoding::boxes: return score_boxes(genome);
    case Encoding::cells: break;
  }
  return score_cells(genome);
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
