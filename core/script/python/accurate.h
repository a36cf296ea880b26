// The commonest functions, rounded correctly in all but the rarest cases. CPython has them from the
// C library, where on Linux that holds too, whereas MicroPython's are often off in the last digit.
#pragma once

double accurate_cos(double x);
double accurate_exp(double x);
double accurate_log(double x);
double accurate_log10(double x);
double accurate_log2(double x);
double accurate_pow(double x, double y);
double accurate_sin(double x);
/// The length of a vector.
double accurate_norm(const double* sides, int count);
