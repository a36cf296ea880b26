// Other names for MicroPython's copy of these functions, which the compiler then leaves alone too.
#pragma once

#include <math.h>

#define acos portable_acos
#define acosh portable_acosh
#define asin portable_asin
#define asinh portable_asinh
#define atan portable_atan
#define atan2 portable_atan2
#define atanh portable_atanh
#define cos portable_cos
#define cosh portable_cosh
#define erf portable_erf
#define erfc portable_erfc
#define exp portable_exp
#define expm1 portable_expm1
#define lgamma portable_lgamma
#define log portable_log
#define log10 portable_log10
#define log1p portable_log1p
#define pow portable_pow
#define sin portable_sin
#define sinh portable_sinh
#define tan portable_tan
#define tanh portable_tanh
#define tgamma portable_tgamma
// NOLINTBEGIN(bugprone-reserved-identifier): the library's own names.
#define __cos portable__cos
#define __expo2 portable__expo2
#define __rem_pio2 portable__rem_pio2
#define __rem_pio2_large portable__rem_pio2_large
#define __sin portable__sin
#define __tan portable__tan
// NOLINTEND(bugprone-reserved-identifier)

double acos(double), acosh(double), asin(double), asinh(double), atan(double), atanh(double),
    cos(double), cosh(double), erf(double), erfc(double), exp(double), expm1(double),
    lgamma(double), log(double), log10(double), log1p(double), sin(double), sinh(double),
    tan(double), tanh(double), tgamma(double);
double atan2(double, double), pow(double, double);
