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

double quantile(std::span<const std::uint32_t> sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const double low = sorted[below];
  const double high = sorted[std::min(below + 1, sorted.size() - 1)];
  return low + (high - low) * (place - static_cast<double>(below));
}

std::optional<Spread> spread_of(std::vector<std::uint32_t> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  Spread spread = {.least = static_cast<double>(values.front()),
                   .median = quantile(values, 0.5),
                   .mean = std::accumulate(values.begin(), values.end(), 0.0) / count,
                   .most = static_cast<double>(values.back())};
  double squares = 0;
  for (const double value : values) squares += (value - spread.mean) * (value - spread.mean);
  if (values.size() > 1) spread.deviation = std::sqrt(squares / (count - 1));
  return spread;
}

void RankTest::add_stratum(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) {
  const auto pairs = static_cast<double>(a.size()) * static_cast<double>(b.size());
  const auto n = static_cast<double>(a.size() + b.size());
  if (pairs == 0) return;

  double ties = 0;
  while (!a.empty() || !b.empty()) {
    const std::uint32_t value = a.empty() ? b[0] : b.empty() ? a[0] : std::min(a[0], b[0]);
    const auto take_equals = [value](std::span<const std::uint32_t>& values) {
      double count = 0;
      for (; !values.empty() && values[0] == value; values = values.subspan(1)) ++count;
      return count;
    };
    const double from_a = take_equals(a);
    const double from_b = take_equals(b);
    wins_ += from_a * (static_cast<double>(b.size()) + from_b / 2);
    const double tied = from_a + from_b;
    ties += tied * tied * tied - tied;
  }
  pairs_ += pairs;
  variance_ += pairs / 12 * (n + 1 - ties / (n * (n - 1)));
}

double RankTest::p_value() const {
  const double excess = std::abs(wins_ - pairs_ / 2) - 0.5;
  return excess <= 0 ? 1 : std::erfc(excess / std::sqrt(2 * variance_));
}

std::vector<double> holm_adjusted(std::span<const double> p_values) {
  std::vector<double> sorted(p_values.begin(), p_values.end());
  std::ranges::sort(sorted);
  std::vector<double> by_rank;
  by_rank.reserve(sorted.size());
  for (std::size_t rank = 0; rank < sorted.size(); ++rank) {
    const double scaled = std::min(1.0, sorted[rank] * static_cast<double>(sorted.size() - rank));
    by_rank.push_back(rank == 0 ? scaled : std::max(scaled, by_rank.back()));
  }
  std::vector<double> adjusted;
  adjusted.reserve(sorted.size());
  for (const double p : p_values)
    adjusted.push_back(by_rank[std::ranges::lower_bound(sorted, p) - sorted.begin()]);
  return adjusted;
}

}  // namespace evodoku::lab
