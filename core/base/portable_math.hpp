#pragma once

// The standard library's versions round differently from one platform to the next, which would make
// runs differ. These use only the operations that IEEE 754 fixes, and are good to about 15 digits.

namespace evodoku::portable {

double exp(double x);
/// Of a number from 1e-300 up.
double log(double x);
/// Of an angle in whole turns: cos(2 pi x).
double cos_of_turns(double x);
double acos(double x);

}  // namespace evodoku::portable
