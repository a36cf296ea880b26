#include "ga/bits.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>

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
  while (bits.size() >= 16) {
    Bytes16 sums{};  // A lane holds at most 255.
    for (int i = 0; i < 255 && bits.size() >= 16; ++i, bits = bits.subspan(16))
      sums += load16(bits.data());
    for (int lane = 0; lane < 16; ++lane) ones += sums[lane];
  }
  return std::accumulate(bits.begin(), bits.end(), ones);
}

Mutation<Bit> flip(Rate rate) {
  return each_gene<Bit>(rate, "flipped", [](Bit& bit, Rng& /*rng*/) { bit ^= 1; });
}

void uniform_bits(std::span<const Bit> a, std::span<const Bit> b, std::span<Bit> child,
                  Context& context) {
  constexpr Bytes16 kByteOfCoin = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
  constexpr Bytes16 kBitOfCoin = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  if (context.notes != nullptr) return uniform(a, b, child, context);
  Rng rng = context.rng;  // So that it stays in a register.
  std::uint64_t coins = 0;
  std::size_t at = 0;
  for (; at + 16 <= a.size(); at += 16, coins >>= 16) {
    if (at % 64 == 0) coins = rng.next64();
    const Bytes16 heads =
        equal(look_up(std::bit_cast<Bytes16>(Words2{coins}), kByteOfCoin) & kBitOfCoin, kBitOfCoin);
    const Bytes16 mixed = choose(heads, load16(&b[at]), load16(&a[at]));
    std::memcpy(&child[at], &mixed, sizeof mixed);
  }
  for (; at < a.size(); ++at, coins >>= 1) {
    if (at % 64 == 0) coins = rng.next64();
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
