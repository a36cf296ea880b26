#include "base/portable_math.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace evodoku::portable {
namespace {

/// `coefficient(k)` belongs to the kth power of x.
template <int kTerms>
double series(double x, auto coefficient) {
  constexpr auto kTable = [] {
    std::array<double, kTerms> table{};
    for (int k = 0; k < kTerms; ++k) table[kTerms - 1 - k] = decltype(coefficient)()(k);
    return table;
  }();
  double sum = 0;
  for (const double each : kTable) sum = sum * x + each;
  return sum;
}

constexpr double inverse_factorial(int n) { return n == 0 ? 1 : inverse_factorial(n - 1) / n; }

/// For an x of at most 0.2 in size: atanh(x) if `sign` is 1, and atan(x) if it is -1.
double odd_powers(double x, double sign) {
  return x * series<11>(sign * x * x, [](int k) { return 1.0 / (2 * k + 1); });
}

}  // namespace

double exp(double x) {
  x = std::clamp(x, -750.0, 750.0);
  const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
  const double rest = x - doublings * std::numbers::ln2;
  return std::ldexp(series<14>(rest, [](int k) { return inverse_factorial(k); }),
                    static_cast<int>(doublings));
}

double log(double x) {
  // x is 2^doublings times a number from 0.71 to 1.41. Both are read off its bits.
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t doublings =
      (bits - std::bit_cast<std::int64_t>(1 / std::numbers::sqrt2)) >> 52;
  const auto near_one = std::bit_cast<double>(bits - (doublings << 52));
  return static_cast<double>(doublings) * std::numbers::ln2 +
         2 * odd_powers((near_one - 1) / (near_one + 1), 1);
}

double cos_of_turns(double x) {
  const double turn = std::abs(x - std::floor(x + 0.5));
  const double angle = 2 * std::numbers::pi * std::min(turn, 0.5 - turn);
  const double size = series<11>(-angle * angle, [](int k) { return inverse_factorial(2 * k); });
  return turn <= 0.25 ? size : -size;
}

double acos(double x) {
  if (x < 0) return std::numbers::pi - acos(-x);
  // The tangent of half the angle, and then of a sixteenth.
  double tangent = std::sqrt(std::max(0.0, 1 - x) / (1 + x));
  for (int i = 0; i < 3; ++i) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  return 16 * odd_powers(tangent, -1);
}

}  // namespace evodoku::portable
