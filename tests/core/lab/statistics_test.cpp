#include "lab/statistics.hpp"

#include <algorithm>

#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "fixtures.hpp"
#include "lab/significance.hpp"

// The expected values come from SciPy, NumPy and statsmodels, by the calls
// named in each test.

namespace evodoku::test {
namespace {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using Values = std::vector<double>;

const std::array<std::array<Values, 2>, 3> kSamples = {
    {{{{3, 5, 8, 13, 21, 34, 99, 99}, {8, 20, 40, 55, 99, 99, 99, 99, 99, 99}}},
     {{{1, 2, 3}, {9, 9, 9}}},
     {{{10, 30, 50, 70}, {5, 15, 25, 30, 35}}}}};

lab::Stratum sample(int index) { return {kSamples[index][0], kSamples[index][1]}; }

void check_test(const std::vector<lab::Stratum>& strata, double win_share, double p_value) {
  CHECK_THAT(lab::win_share(strata), WithinAbs(win_share, 1e-11));
  CHECK_THAT(lab::rank_test(strata), WithinRel(p_value, 1e-10));
}

/// Of 0, 2, 4... against as many odd numbers, which start `shift` places later.
double p_of_shift(std::uint32_t count, std::uint32_t shift) {
  Values even;
  Values odd;
  for (std::uint32_t i = 0; i < count; ++i) {
    even.push_back(2 * i);
    odd.push_back(2 * (i + shift) - 1);
  }
  return lab::rank_test(std::array{lab::Stratum{even, odd}});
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

TEST_CASE("the rank test on small samples is Mann and Whitney's exact one") {
  // scipy.stats.mannwhitneyu(a, b, method='exact')
  CHECK_THAT(p_of_shift(3, 3), WithinRel(0.1, 1e-10));
  CHECK_THAT(p_of_shift(4, 4), WithinRel(0.02857142857142857, 1e-10));
  CHECK_THAT(p_of_shift(10, 5), WithinRel(0.006841455757864427, 1e-10));
  CHECK_THAT(p_of_shift(30, 20), WithinRel(4.939221804793983e-11, 1e-10));
  // With ties: scipy.stats.permutation_test of the rank sum, n_resamples=inf
  check_test({sample(0)}, 0.75625, 0.059463412404588877);
  check_test({sample(1)}, 1, 0.1);
  check_test({sample(2)}, 0.275, 1 / 3.0);
}

TEST_CASE("on large ones it is the normal approximation") {
  // scipy.stats.mannwhitneyu(a, b, method='asymptotic')
  CHECK_THAT(p_of_shift(100, 10), WithinRel(0.027102022125532116, 1e-10));
  CHECK_THAT(lab::rank_test(std::array{sample(0)}, 0), WithinRel(6.281184751610e-02, 1e-10));

  // Where nearly all are tied, that gives 0.044, and scipy.stats.fisher_exact 0.121.
  const Values none(100, 1);
  Values four = none;
  std::fill_n(four.begin(), 4, 0);
  CHECK_THAT(lab::rank_test(std::array{lab::Stratum{four, none}}), WithinAbs(0.121, 0.01));
}

TEST_CASE("strata add up") {
  // The convolution of each stratum's null_distribution from scipy.stats.permutation_test.
  check_test({sample(0), sample(1), sample(2)}, 0.688073394495, 0.08410523753661013);
}

TEST_CASE("nothing but ties, or no data, is no evidence") {
  check_test({{Values{4, 4, 4}, Values{4, 4}}}, 0.5, 1);
  check_test({{Values{1, 2}, {}}}, 0.5, 1);
}

TEST_CASE("the test of shares is Fisher's exact one") {
  // scipy.stats.fisher_exact([[a, n - a], [b, m - b]])
  const auto [a, n, b, m, p] =
      GENERATE(table<int, int, int, int, double>({{3, 3, 0, 3, 0.1},
                                                  {5, 5, 1, 5, 0.047619047619047616},
                                                  {7, 10, 2, 10, 0.06977851869492736},
                                                  {24, 30, 16, 30, 0.05389720578282903},
                                                  {2, 7, 8, 11, 0.14479638009049775},
                                                  {0, 4, 0, 4, 1},
                                                  {2, 4, 0, 0, 1},
                                                  {2600, 5000, 2480, 5000, 0.017293978588589155}}));
  CHECK_THAT(lab::share_test(std::array{lab::Shares{a, n, b, m}}), WithinRel(p, 1e-9));
}

TEST_CASE("shares add up over strata too") {
  // numpy.convolve of each stratum's scipy.stats.hypergeom.pmf
  const std::vector<lab::Shares> strata = {{5, 5, 2, 5}, {3, 6, 1, 4}, {4, 4, 4, 4}, {1, 8, 0, 8}};
  CHECK_THAT(lab::share_test(strata), WithinRel(0.042857142857142864, 1e-10));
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
