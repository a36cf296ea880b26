#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace evodoku {

/// A probability or a share in millionths: no decision depends on floating point.
struct Rate {
  static constexpr std::uint32_t kOne = 1'000'000;
  std::uint32_t millionths = 0;

  static constexpr Rate percent(std::uint32_t value) { return {value * (kOne / 100)}; }

  /// This share of `count`, rounded up.
  constexpr int of(int count) const {
    return static_cast<int>((std::uint64_t{millionths} * count + kOne - 1) / kOne);
  }
  constexpr double fraction() const { return millionths / double{kOne}; }

  bool operator==(const Rate&) const = default;
};

/// Scrambles a word so that every input bit affects every output bit (SplitMix64's finaliser).
constexpr std::uint64_t mix_bits(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions and shuffle
/// differ between platforms, so draws are made here.
class Rng {
 public:
  explicit Rng(std::uint64_t seed) : state_(mix_bits(seed)) {}

  std::uint64_t next64() { return mix_bits(state_ += 0x9e3779b97f4a7c15); }
  std::uint32_t next32() { return static_cast<std::uint32_t>(next64() >> 32); }

  /// Uniform in [0, bound), by Lemire's multiply-and-reject method. `bound` must be positive.
  int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    std::uint64_t product = std::uint64_t{next32()} * range;
    if (static_cast<std::uint32_t>(product) < range) {
      const std::uint32_t biased = (0U - range) % range;
      while (static_cast<std::uint32_t>(product) < biased)
        product = std::uint64_t{next32()} * range;
    }
    return static_cast<int>(product >> 32);
  }

  /// Uniform in [0, 1).
  double unit() { return static_cast<double>(static_cast<std::int64_t>(next64() >> 11)) * 0x1p-53; }

  bool chance(Rate rate) {
    if (rate.millionths >= Rate::kOne) return true;
    return static_cast<std::uint32_t>(below(Rate::kOne)) < rate.millionths;
  }

  /// One element of a range that is not empty.
  template <typename Range>
  auto pick(const Range& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

  template <typename Range>
  void shuffle(Range&& range) {
    for (int i = static_cast<int>(std::size(range)) - 1; i > 0; --i) {
      std::swap(range[i], range[below(i + 1)]);
    }
  }

  std::uint64_t state() const { return state_; }
  void resume_from(std::uint64_t state) { state_ = state; }

 private:
  std::uint64_t state_;
};

/// Many rough random numbers for the price of one draw, to break ties in an inner loop.
class Noise {
 public:
  explicit Noise(Rng& rng) : state_(rng.next32() | 1) {}

  /// From 0 to 2^bits - 1.
  int next(int bits) { return static_cast<int>((state_ *= 0x2C9277B5) >> (32 - bits)); }

 private:
  std::uint32_t state_;
};

}  // namespace evodoku
