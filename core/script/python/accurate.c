#include "accurate.h"

#include "mathematics.h"
#include "sandbox.h"

/// A number with twice the digits, as the sum of two (Dekker, 1971).
typedef struct {
  double high;
  double low;
} Wide;

static const Wide kLn2 = {0.6931471805599453, 2.3190468138462996e-17};
static const Wide kLog2E = {1.4426950408889634, 2.0355273740931033e-17};
static const Wide kLog10E = {0.4342944819032518, 1.098319650216765e-17};
static const Wide kHalfPi = {1.5707963267948966, 6.123233995736766e-17};
static const double kRestOfHalfPi = -1.4973849048591698e-33;

static Wide wide(double x) { return (Wide){x, 0}; }

static Wide exact_sum(double a, double b) {
  const double sum = a + b;
  const double of_b = sum - a;
  return (Wide){sum, a - (sum - of_b) + (b - of_b)};
}

static double upper_half(double x) {
  const double spread = x * 134217729;
  return spread - (spread - x);
}

static Wide plus(Wide a, Wide b) {
  const Wide sum = exact_sum(a.high, b.high);
  return exact_sum(sum.high, sum.low + a.low + b.low);
}

static Wide times(Wide a, Wide b) {
  const double product = a.high * b.high;
  const double a1 = upper_half(a.high);
  const double b1 = upper_half(b.high);
  const double a2 = a.high - a1;
  const double b2 = b.high - b1;
  const double lost = a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2;
  return exact_sum(product, lost + (a.high * b.low + a.low * b.high));
}

/// The sum of x^k / (first + step * k)!. Only its first terms need the extra digits.
static Wide series(Wide x, int first, int step) {
  static const Wide kInverseFactorials[] = {{1, 0},
                                            {1, 0},
                                            {0.5, 0},
                                            {0.16666666666666666, 9.25185853854297e-18},
                                            {0.041666666666666664, 2.3129646346357427e-18},
                                            {0.008333333333333333, 1.1564823173178714e-19},
                                            {0.001388888888888889, -5.300543954373577e-20},
                                            {0.0001984126984126984, 1.7209558293420705e-22}};
  const int last = first + step * ((7 - first) / step);
  double tail = 0;
  for (int n = last + 14; n > last; n -= step)
    tail = (1 + tail) * x.high / (step == 1 ? n : n * (n - 1));
  Wide sum = times(kInverseFactorials[last], exact_sum(1, tail));
  for (int n = last - step; n >= first; n -= step) sum = plus(times(sum, x), kInverseFactorials[n]);
  return sum;
}

static Wide wide_exp(Wide x) {
  const double twos = floor(x.high * kLog2E.high + 0.5);
  const Wide result = series(plus(x, times(wide(-twos), kLn2)), 0, 1);
  return (Wide){ldexp(result.high, (int)twos), ldexp(result.low, (int)twos)};
}

/// One step of Newton's method from the usual logarithm.
static Wide wide_log(double x) {
  const double guess = log(x);
  if (fabs(x - 1) < 1e-5)
    return exact_sum(x - 1, (x - 1) * (x - 1) * ((x - 1) * (1.0 / 3 - (x - 1) / 4) - 0.5));
  return plus(wide(guess), plus(times(wide(x), wide_exp(wide(-guess))), wide(-1)));
}

/// Whether the extra digits have room. The first dialect's runs depend on the old ones.
static bool is_tame(double size) { return size > 1e-280 && size < 1e280 && !sandbox.first_dialect; }

double accurate_exp(double x) {
  return fabs(x) < 640 && !sandbox.first_dialect ? wide_exp(wide(x)).high : exp(x);
}

double accurate_log(double x) { return is_tame(x) ? wide_log(x).high : log(x); }

double accurate_log10(double x) { return is_tame(x) ? times(wide_log(x), kLog10E).high : log10(x); }

double accurate_log2(double x) {
  int twos = 0;
  if (!sandbox.first_dialect && frexp(x, &twos) == 0.5) return twos - 1;
  return is_tame(x) ? times(wide_log(x), kLog2E).high : log(x) * kLog2E.high;
}

double accurate_pow(double x, double y) {
  if (!sandbox.first_dialect && (y == 2 || (y == 0.5 && x > 0))) return y == 2 ? x * x : sqrt(x);
  const double guess = pow(x, y);
  if (!is_tame(fabs(x)) || !is_tame(fabs(guess)) || !is_tame(fabs(y))) return guess;
  return copysign(wide_exp(times(wide_log(fabs(x)), wide(y))).high, guess);
}

/// Of x plus so many quarter turns.
static double sine(double x, int quarters) {
  const double turns = floor(x / kHalfPi.high + 0.5);
  const Wide rest = plus(plus(wide(x), times(wide(-turns), wide(kHalfPi.high))),
                         times(wide(-turns), (Wide){kHalfPi.low, kRestOfHalfPi}));
  const Wide square = times(rest, (Wide){-rest.high, -rest.low});
  quarters += (int)turns;
  const Wide result = quarters % 2 != 0 ? series(square, 0, 2) : times(rest, series(square, 1, 2));
  return (quarters & 2) != 0 ? -result.high : result.high;
}

double accurate_sin(double x) { return fabs(x) < 1e6 && is_tame(fabs(x)) ? sine(x, 0) : sin(x); }

double accurate_cos(double x) { return fabs(x) < 1e6 && is_tame(fabs(x)) ? sine(x, 1) : cos(x); }

double accurate_norm(const double* sides, int count) {
  double longest = 0;
  for (int i = 0; i < count && !isinf(longest); ++i) {
    if (!(fabs(sides[i]) <= longest) && (!isnan(longest) || isinf(sides[i])))
      longest = fabs(sides[i]);
  }
  if (longest == 0 || !isfinite(longest)) return longest;
  int twos = 0;
  frexp(longest, &twos);
  Wide sum = wide(0);
  for (int i = 0; i < count; ++i)
    sum = plus(sum, times(wide(ldexp(sides[i], -twos)), wide(ldexp(sides[i], -twos))));
  const double root = sqrt(sum.high);
  return ldexp(root + plus(sum, times(wide(-root), wide(root))).high / (2 * root), twos);
}
