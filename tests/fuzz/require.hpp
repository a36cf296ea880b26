#pragma once

#include <cstdio>
#include <cstdlib>

namespace evodoku::fuzz {

/// Aborts, which makes libFuzzer save the input.
inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "Not so: %s\n", claim);
  std::abort();
}

}  // namespace evodoku::fuzz
