#include "lab/statistics.hpp"

#include <numeric>

#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "fixtures.hpp"

// The expected values come from SciPy 1.18.1, NumPy 2.5.5 and statsmodels 0.14.6, by the calls
// named in each test.

namespace evodoku::test {
namespace {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using Values = std::vector<std::uint32_t>;

struct Stratum {
  Values a;
  Values b;
};

const std::array<Stratum, 3> kStrata = {
    {{{3, 5, 8, 13, 21, 34, 99, 99}, {8, 20, 40, 55, 99, 99, 99, 99, 99, 99}},
     {{1, 2, 3}, {9, 9, 9}},
     {{10, 30, 50, 70}, {5, 15, 25, 30, 35}}}};

void check_test(std::span<const Stratum> strata, double win_share, double p_value) {
  lab::RankTest test;
  for (const auto& [a, b] : strata) test.add_stratum(a, b);
  CHECK_THAT(test.win_share(), WithinAbs(win_share, 1e-11));
  CHECK_THAT(test.p_value(), WithinRel(p_value, 1e-10));
}

}  // namespace

TEST_CASE("Wilson's interval") {
  // scipy.stats.binomtest(k, n).proportion_ci(method='wilson')
  const auto [k, n, low, high] =
      GENERATE(table<int, int, double, double>({{0, 30, 0, 0.113513393174},
                                                {1, 30, 0.005908590382, 0.166703909914},
                                                {15, 30, 0.331541256405, 0.668458743595},
                                                {30, 30, 0.886486606826, 1},
                                                {139, 150, 0.873464206633, 0.958561184840},
                                                {1, 1, 0.206549314377, 1}}));
  CHECK_THAT(lab::wilson_interval(k, n).low, WithinAbs(low, 1e-11));
  CHECK_THAT(lab::wilson_interval(k, n).high, WithinAbs(high, 1e-11));
}

TEST_CASE("quantiles") {
  // numpy.quantile(values, [0, .25, .5, .75, 1])
  const Values values = {2, 3, 5, 7, 11, 13, 17, 40};
  const std::array expected = {2.0, 4.5, 9.0, 14.0, 40.0};
  for (int i = 0; i <= 4; ++i) CHECK(lab::quantile(values, i / 4.0) == expected[i]);
  CHECK(lab::quantile(Values{7}, 0.75) == 7);
}

TEST_CASE("the rank test on one stratum is Mann and Whitney's") {
  // scipy.stats.mannwhitneyu(b, a, method='asymptotic')
  check_test({kStrata.data(), 1}, 0.75625, 6.281184751610e-02);
  check_test({&kStrata[1], 1}, 1, 6.360256962075e-02);
  check_test({&kStrata[2], 1}, 0.275, 3.251626803783e-01);
  Stratum large = {Values(30), Values(30)};
  std::iota(large.a.begin(), large.a.end(), 1);
  std::iota(large.b.begin(), large.b.end(), 21);
  check_test({&large, 1}, 0.944444444444, 3.479739872463e-09);
}

TEST_CASE("strata add up") {
  // The mean and variance of each stratum's U came from listing every split of its
  // scipy.stats.rankdata, and the tail from scipy.stats.norm.sf.
  check_test(kStrata, 0.688073394495, 8.719549196356e-02);
}

TEST_CASE("nothing but ties, or no data, is no evidence") {
  check_test(std::array{Stratum{{4, 4, 4}, {4, 4}}}, 0.5, 1);
  check_test(std::array{Stratum{{1, 2}, {}}}, 0.5, 1);
}

TEST_CASE("Holm's correction") {
  // statsmodels.stats.multitest.multipletests(p, method='holm')
  const std::vector<double> adjusted =
      lab::holm_adjusted(std::array{0.04, 0.001, 0.03, 0.5, 0.03, 0.012, 0.9});
  const std::array expected = {0.15, 0.007, 0.15, 1.0, 0.15, 0.072, 1.0};
  REQUIRE(adjusted.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i)
    CHECK_THAT(adjusted[i], WithinAbs(expected[i], 1e-12));
}

}  // namespace evodoku::test
