#include <bit>
#include <cstdint>

#include "base/rng.hpp"
#include "exchange.h"

std::uint64_t python_draw(std::uint64_t* rng, int bound) {
  auto generator = std::bit_cast<evodoku::Rng>(*rng);
  const std::uint64_t drawn = bound > 0 ? generator.below(bound) : generator.next64() >> 11;
  *rng = generator.state();
  return drawn;
}
