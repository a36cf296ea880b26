#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace evodoku::lab {

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% interval for a share. Unlike the textbook one it holds up at 0% and 100%.
Interval wilson_interval(int successes, int count);

/// Of values in rising order, at least one. It interpolates between neighbours, as R and NumPy do.
double quantile(std::span<const std::uint32_t> sorted, double share);

struct Spread {
  double least = 0;
  double median = 0;
  double mean = 0;
  double most = 0;
  /// The sample's standard deviation, which takes two values.
  std::optional<double> deviation;
};

/// Nothing if there are no values.
std::optional<Spread> spread_of(std::vector<std::uint32_t> values);

/// The Wilcoxon-Mann-Whitney test, summed over strata, so that a value is only ever compared with
/// those of its own stratum.
class RankTest {
 public:
  /// Both in rising order. Lower is better.
  void add_stratum(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b);

  /// The share of pairs that `a` wins, a tie counting half: Vargha and Delaney's A.
  double win_share() const { return pairs_ == 0 ? 0.5 : wins_ / pairs_; }
  /// Two-sided, by the normal approximation with corrections for ties and continuity.
  double p_value() const;

 private:
  double wins_ = 0;
  double pairs_ = 0;
  double variance_ = 0;
};

/// Holm's correction. Where no true difference exists, the chance that any adjusted value falls
/// below 0.05 is at most 0.05.
std::vector<double> holm_adjusted(std::span<const double> p_values);

}  // namespace evodoku::lab
