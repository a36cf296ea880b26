#include "base/portable_math.hpp"

#include <cmath>
#include <numbers>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "base/rng.hpp"

namespace evodoku::test {

TEST_CASE("portable functions agree with the standard library's") {
  using Catch::Matchers::WithinAbs;
  using Catch::Matchers::WithinRel;
  Rng rng(1);
  for (int i = 0; i < 2000; ++i) {
    const double x = 2 * rng.unit() - 1;
    CAPTURE(x);
    REQUIRE_THAT(portable::exp(x), WithinRel(std::exp(x), 1e-15));
    REQUIRE_THAT(portable::exp(700 * x), WithinRel(std::exp(700 * x), 2e-13));
    for (const double y : {1 + x, 1 + x / 1e9, std::pow(10, 300 * x)})
      REQUIRE_THAT(portable::log(y), WithinRel(std::log(y), 1e-15));
    REQUIRE_THAT(portable::cos_of_turns(x), WithinAbs(std::cos(2 * std::numbers::pi * x), 2e-15));
    REQUIRE_THAT(portable::cos_of_turns(40 * x),
                 WithinAbs(std::cos(80 * std::numbers::pi * x), 1e-13));
    REQUIRE_THAT(portable::acos(x), WithinRel(std::acos(x), 2e-15));
  }
}

TEST_CASE("portable functions are exact where an optimum depends on it") {
  CHECK(portable::exp(0) == 1);
  CHECK(portable::exp(-1e9) == 0);
  CHECK(portable::log(1) == 0);
  CHECK(portable::cos_of_turns(0) == 1);
  CHECK(portable::cos_of_turns(-7) == 1);
  CHECK(portable::cos_of_turns(2.5) == -1);
  CHECK(portable::acos(1) == 0);
  CHECK(portable::acos(1 + 1e-15) == 0);
  CHECK(portable::acos(-1) == std::numbers::pi);
}

}  // namespace evodoku::test
