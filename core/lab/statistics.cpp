#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>

namespace evodoku::lab {

Interval wilson_interval(int successes, int count) {
  constexpr double kZ = 1.959963984540054;
  if (count == 0) return {};
  const double n = count;
  const double centre = successes + kZ * kZ / 2;
  const double spread = kZ * std::sqrt(successes * (n - successes) / n + kZ * kZ / 4);
  return {std::max(0.0, (centre - spread) / (n + kZ * kZ)),
          std::min(1.0, (centre + spread) / (n + kZ * kZ))};
}

double quantile(std::span<const double> sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const double low = sorted[below];
  const double high = sorted[std::min(below + 1, sorted.size() - 1)];
  return low + (high - low) * (place - static_cast<double>(below));
}

std::optional<Spread> spread_of(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  Spread spread = {.least = values.front(),
                   .median = quantile(values, 0.5),
                   .mean = std::accumulate(values.begin(), values.end(), 0.0) / count,
                   .most = values.back()};
  double squares = 0;
  for (const double value : values) squares += (value - spread.mean) * (value - spread.mean);
  if (values.size() > 1) spread.deviation = std::sqrt(squares / (count - 1));
  return spread;
}

}  // namespace evodoku::lab
