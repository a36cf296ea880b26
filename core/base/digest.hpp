#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/rng.hpp"

namespace evodoku {

/// A fingerprint that is the same on every platform. It is not cryptographic.
class Digest {
 public:
  void add(std::uint64_t word) { value_ = mix_bits(value_ + word) + 1; }

  void add(std::span<const std::uint8_t> bytes) {
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      word = word << 8 | bytes[i];
      if (i % 8 == 7) add(word);
    }
    add(word);
  }

  void add(std::span<const int> numbers) {
    for (const int number : numbers) add(static_cast<std::uint32_t>(number));
  }

  void add(std::span<const double> numbers) {
    for (const double number : numbers) add(std::bit_cast<std::uint64_t>(number));
  }

  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace evodoku
