#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSSE3__)
#include <tmmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// Sixteen bytes worked on at once. Arithmetic and comparison come from the vector extension of GCC
// and Clang; only the table look-up differs between processors. All of them are little-endian.

namespace evodoku {

using Bytes16 = std::uint8_t __attribute__((vector_size(16)));
using Words2 = std::uint64_t __attribute__((vector_size(16)));

/// Lane i becomes table[index[i]]. An index must be below 16, or 128 and above, which gives 0.
inline Bytes16 look_up(Bytes16 table, Bytes16 index) {
#if defined(__wasm_simd128__)
  return std::bit_cast<Bytes16>(
      wasm_i8x16_swizzle(std::bit_cast<v128_t>(table), std::bit_cast<v128_t>(index)));
#elif defined(__SSSE3__)
  return std::bit_cast<Bytes16>(
      _mm_shuffle_epi8(std::bit_cast<__m128i>(table), std::bit_cast<__m128i>(index)));
#elif defined(__aarch64__)
  return std::bit_cast<Bytes16>(
      vqtbl1q_u8(std::bit_cast<uint8x16_t>(table), std::bit_cast<uint8x16_t>(index)));
#else
  Bytes16 result{};
  for (int i = 0; i < 16; ++i) result[i] = index[i] < 16 ? table[index[i]] : 0;
  return result;
#endif
}

/// 0xFF in the lanes that are equal, 0 in the others.
inline Bytes16 equal(Bytes16 a, Bytes16 b) { return std::bit_cast<Bytes16>(a == b); }
inline Bytes16 smaller(Bytes16 a, Bytes16 b) { return a < b ? a : b; }
inline Bytes16 choose(Bytes16 mask, Bytes16 yes, Bytes16 no) { return (yes & mask) | (no & ~mask); }

/// Nine bytes, with zeros after them.
inline Bytes16 load9(const std::uint8_t* bytes) {
  std::uint64_t low = 0;
  std::memcpy(&low, bytes, sizeof low);
  return std::bit_cast<Bytes16>(Words2{low, bytes[8]});
}

inline void store9(std::uint8_t* bytes, Bytes16 lanes) {
  const std::uint64_t low = std::bit_cast<Words2>(lanes)[0];
  std::memcpy(bytes, &low, sizeof low);
  bytes[8] = lanes[8];
}

}  // namespace evodoku
