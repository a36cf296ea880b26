#pragma once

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
double quantile(std::span<const double> sorted, double share);

struct Spread {
  double least = 0;
  double median = 0;
  double mean = 0;
  double most = 0;
  /// The sample's standard deviation, which takes two values.
  std::optional<double> deviation;
};

/// Nothing if there are no values.
std::optional<Spread> spread_of(std::vector<double> values);

}  // namespace evodoku::lab
