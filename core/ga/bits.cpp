#include "ga/bits.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <utility>

#include "base/bytes16.hpp"
#include "ga/crossover.hpp"
#include "ga/mutation.hpp"

namespace evodoku::ga {
namespace {

Bytes16 load16(const Bit* bits) {
  Bytes16 lanes;
  std::memcpy(&lanes, bits, sizeof lanes);
  return lanes;
}

/// Each lane of the lower or upper half, twice over.
template <typename Lane, int kHalf>
Bytes16 doubled(Bytes16 bytes) {
  using Lanes [[gnu::vector_size(16)]] = Lane;
  constexpr int kCount = 16 / sizeof(Lane);
  const auto lanes = std::bit_cast<Lanes>(bytes);
  return [&]<int... kLane>(std::integer_sequence<int, kLane...> /*all*/) {
    return std::bit_cast<Bytes16>(Lanes{lanes[(kHalf * kCount + kLane) / 2]...});
  }(std::make_integer_sequence<int, kCount>());
}

/// Each byte of the word, eight times over. Processors have a step for doubling, whereas for a
/// look_up() a browser rebuilds the indices each time.
std::array<Bytes16, 4> eightfold(std::uint64_t word) {
  const Bytes16 twice = doubled<std::uint8_t, 0>(std::bit_cast<Bytes16>(Words2{word, word}));
  const Bytes16 low = doubled<std::uint16_t, 0>(twice);
  const Bytes16 high = doubled<std::uint16_t, 1>(twice);
  return {doubled<std::uint32_t, 0>(low), doubled<std::uint32_t, 1>(low),
          doubled<std::uint32_t, 0>(high), doubled<std::uint32_t, 1>(high)};
}

int sum_of_lanes(Bytes16 lanes) {
  constexpr std::uint64_t kEvenBytes = 0x00FF00FF00FF00FF;
  const auto words = std::bit_cast<Words2>(lanes);
  const Words2 pairs = (words & kEvenBytes) + (words >> 8 & kEvenBytes);
  return static_cast<int>((pairs[0] + pairs[1]) * 0x0001000100010001 >> 48);
}

}  // namespace

void random_bits(std::span<Bit> bits, Rng& rng) {
  std::uint64_t coins = 0;
  for (std::size_t i = 0; i < bits.size(); ++i, coins >>= 1) {
    if (i % 64 == 0) coins = rng.next64();
    bits[i] = coins & 1;
  }
}

int count_ones(std::span<const Bit> bits) {
  int ones = 0;
  const Bit* at = bits.data();
  for (std::size_t blocks = bits.size() / 64; blocks > 0;) {
    Bytes16 sums{};  // A lane holds at most 255.
    for (int i = 0; i < 63 && blocks > 0; ++i, --blocks, at += 64)
      sums += (load16(at) + load16(at + 16)) + (load16(at + 32) + load16(at + 48));
    ones += sum_of_lanes(sums);
  }
  Bytes16 rest{};
  for (std::size_t i = 0; i < bits.size() % 64 / 16; ++i, at += 16) rest += load16(at);
  return std::accumulate(at, bits.data() + bits.size(), ones + sum_of_lanes(rest));
}

Mutation<Bit> flip(Rate rate) {
  return each_gene<Bit>(rate, "flipped", [](Bit& bit, Rng& /*rng*/) { bit ^= 1; });
}

void uniform_bits(std::span<const Bit> a, std::span<const Bit> b, std::span<Bit> child,
                  Context& context) {
  constexpr Bytes16 kBitOfCoin = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  if (context.notes != nullptr) return uniform(a, b, child, context);
  const auto mix = [&](std::size_t at, Bytes16 coins) {
    const Bytes16 first = load16(&a[at]);
    const Bytes16 mixed =
        first ^ ((first ^ load16(&b[at])) & equal(coins & kBitOfCoin, kBitOfCoin));
    std::memcpy(&child[at], &mixed, sizeof mixed);
  };
  Rng rng = context.rng;  // So that it stays in a register.
  std::size_t at = 0;
  for (; at + 64 <= a.size(); at += 64) {
    const std::array<Bytes16, 4> coins = eightfold(rng.next64());
    for (std::size_t part = 0; part < 4; ++part) mix(at + 16 * part, coins[part]);
  }
  if (at < a.size()) {
    std::uint64_t coins = rng.next64();
    for (; at + 16 <= a.size(); at += 16, coins >>= 16) mix(at, eightfold(coins)[0]);
    for (; at < a.size(); ++at, coins >>= 1)
      child[at] = a[at] ^ ((a[at] ^ b[at]) & static_cast<Bit>(coins));
  }
  context.rng = rng;
}

std::uint32_t from_binary(std::span<const Bit> bits) {
  std::uint32_t number = 0;
  for (const Bit bit : bits) number = number << 1 | bit;
  return number;
}

std::uint32_t from_gray(std::span<const Bit> bits) {
  std::uint32_t number = 0;
  for (const Bit bit : bits) number = number << 1 | (bit ^ (number & 1));
  return number;
}

}  // namespace evodoku::ga
