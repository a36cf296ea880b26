#include "lab/significance.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>

namespace evodoku::lab {
namespace {

/// The chances of 0, 1, 2 and so on.
using Distribution = std::vector<double>;

Distribution normalised(Distribution weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  return weights;
}

Distribution of_sum(const Distribution& first, const Distribution& second) {
  constexpr double kNegligible = 1e-30;
  Distribution sum(first.size() + second.size() - 1);
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (first[i] < kNegligible) continue;
    for (std::size_t j = 0; j < second.size(); ++j) sum[i + j] += first[i] * second[j];
  }
  return sum;
}

/// A stratum as ranks.
struct Ranked {
  int a_count = 0;
  int b_count = 0;
  /// The sizes of the groups of equal values, in their order.
  std::vector<int> ties;
  /// Mann and Whitney's U, doubled so that it is whole.
  double twice_wins = 0;

  double pairs() const { return static_cast<double>(a_count) * b_count; }
  double count() const { return a_count + b_count; }
};

Ranked ranked(const Stratum& stratum) {
  auto [a, b] = stratum;
  Ranked made = {static_cast<int>(a.size()), static_cast<int>(b.size())};
  while (!a.empty() || !b.empty()) {
    const double value = a.empty() ? b[0] : b.empty() ? a[0] : std::min(a[0], b[0]);
    const auto take_equals = [value](std::span<const double>& values) {
      int count = 0;
      for (; !values.empty() && values[0] == value; values = values.subspan(1)) ++count;
      return count;
    };
    const int from_a = take_equals(a);
    const int from_b = take_equals(b);
    made.twice_wins += from_a * (2 * static_cast<double>(b.size()) + from_b);
    made.ties.push_back(from_a + from_b);
  }
  return made;
}

/// Of `twice_wins`, over every way of dealing the values out to the two samples.
Distribution distribution_of(const Ranked& stratum) {
  // Worst first. ways[k][w] counts the deals so far in which `a` has k values and w doubled wins.
  std::vector<Distribution> ways = {{1}};
  int dealt = 0;
  for (auto tie = stratum.ties.rbegin(); tie != stratum.ties.rend(); dealt += *tie++) {
    std::vector<Distribution> next(std::min(dealt + *tie, stratum.a_count) + 1);
    double choices = 1;
    for (int taken = 0; taken <= *tie; ++taken) {
      const int fewest = std::max(0, dealt + *tie - taken - stratum.b_count);
      for (int k = fewest; k < std::ssize(ways) && k + taken < std::ssize(next); ++k) {
        const int won = taken * (2 * (dealt - k) + *tie - taken);
        Distribution& after = next[k + taken];
        after.resize(std::max(after.size(), ways[k].size() + won));
        for (std::size_t w = 0; w < ways[k].size(); ++w) after[w + won] += choices * ways[k][w];
      }
      choices = choices * (*tie - taken) / (taken + 1);
    }
    ways = std::move(next);
  }
  return normalised(ways.back());
}

double exact_p(std::span<const Ranked> strata) {
  Distribution chances = {1};
  double seen = 0;
  for (const Ranked& stratum : strata) {
    chances = of_sum(chances, distribution_of(stratum));
    seen += stratum.twice_wins;
  }
  const auto place = chances.begin() + static_cast<std::ptrdiff_t>(seen);
  return std::min(1.0, 2 * std::min(std::accumulate(chances.begin(), place + 1, 0.0),
                                    std::accumulate(place, chances.end(), 0.0)));
}

double approximate_p(std::span<const Ranked> strata) {
  double excess = 0;
  double variance = 0;
  double step = 1;
  for (const Ranked& stratum : strata) {
    const double n = stratum.count();
    double ties = 0;
    for (const double tie : stratum.ties) {
      ties += tie * tie * tie - tie;
      // Where most values are equal, U moves by whole groups.
      if (2 * tie > n) step = std::max(step, n / 2);
    }
    excess += (stratum.twice_wins - stratum.pairs()) / 2;
    variance += stratum.pairs() / 12 * (n + 1 - ties / (n * (n - 1)));
  }
  excess = std::abs(excess) - step / 2;
  return excess <= 0 ? 1 : std::erfc(excess / std::sqrt(2 * variance));
}

/// Of the successes of `a`, given those of both.
Distribution hypergeometric(const Shares& shares) {
  const int total = shares.a_successes + shares.b_successes;
  const int fewest = std::max(0, total - shares.b_count);
  const int most = std::min(total, shares.a_count);
  const auto rise_after = [&](double k) {
    return (shares.a_count - k) * (total - k) / ((k + 1) * (shares.b_count - total + k + 1));
  };
  // Outwards from the likeliest, so that nothing overflows.
  const int mode = (total + 1) * (shares.a_count + 1) / (shares.a_count + shares.b_count + 2);
  Distribution weights(most + 1);
  weights[mode] = 1;
  for (int k = mode; k < most; ++k) weights[k + 1] = weights[k] * rise_after(k);
  for (int k = mode; k > fewest; --k) weights[k - 1] = weights[k] / rise_after(k - 1);
  return normalised(std::move(weights));
}

}  // namespace

double win_share(std::span<const Stratum> strata) {
  double twice_wins = 0;
  double pairs = 0;
  for (const Stratum& stratum : strata) {
    const Ranked ranks = ranked(stratum);
    twice_wins += ranks.twice_wins;
    pairs += ranks.pairs();
  }
  return pairs == 0 ? 0.5 : twice_wins / 2 / pairs;
}

double rank_test(std::span<const Stratum> strata, double effort) {
  std::vector<Ranked> telling;
  double range = 1;
  for (const Stratum& stratum : strata) {
    Ranked ranks = ranked(stratum);
    if (ranks.pairs() == 0 || ranks.ties.size() == 1) continue;
    effort -= ranks.pairs() * (ranks.pairs() + ranks.count() + 2 * range);
    range += 2 * ranks.pairs();
    telling.push_back(std::move(ranks));
  }
  return effort >= 0 ? exact_p(telling) : approximate_p(telling);
}

double share_test(std::span<const Shares> strata) {
  Distribution chances = {1};
  int seen = 0;
  for (const Shares& shares : strata) {
    chances = of_sum(chances, hypergeometric(shares));
    seen += shares.a_successes;
  }
  // Outcomes that are equally likely may differ by rounding.
  const double limit = chances[seen] * (1 + 1e-7);
  double p = 0;
  for (const double chance : chances) p += chance <= limit ? chance : 0;
  return std::min(1.0, p);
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
