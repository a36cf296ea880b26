#pragma once

#include <span>
#include <vector>

// Whether two samples differ by more than chance. Both tests are two-sided, and are summed over
// strata, so that a value is only ever compared with those of its own stratum.

namespace evodoku::lab {

/// Both in rising order. Lower is better.
struct Stratum {
  std::span<const double> a;
  std::span<const double> b;
};

/// The share of pairs that `a` wins, a tie counting half: Vargha and Delaney's A.
double win_share(std::span<const Stratum> strata);

/// A few milliseconds' worth of additions.
constexpr double kExactEffort = 5e6;

/// The Wilcoxon-Mann-Whitney test. It is exact, ties and all, if that takes at most `effort`, and
/// else uses the normal approximation with corrections for ties and continuity.
double rank_test(std::span<const Stratum> strata, double effort = kExactEffort);

struct Shares {
  int a_successes = 0;
  int a_count = 0;
  int b_successes = 0;
  int b_count = 0;
};

/// Fisher's exact test, which over several strata is the exact Mantel-Haenszel test.
double share_test(std::span<const Shares> strata);

/// Holm's correction. Where no true difference exists, the chance that any adjusted value falls
/// below 0.05 is at most 0.05.
std::vector<double> holm_adjusted(std::span<const double> p_values);

}  // namespace evodoku::lab
