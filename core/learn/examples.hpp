#pragma once

#include <string>
#include <string_view>

#include "script/script.hpp"

namespace evodoku {

/// The files of assets/examples. `any` has what the last four lack.
struct Examples {
  std::string_view grid;
  std::string_view any;
  std::string_view bits;
  std::string_view integers;
  std::string_view permutation;
  std::string_view reals;

  std::string of(const GenomeShape& genome) const;
};

/// The source with one function of `examples` at its end, and the imports and functions which that
/// needs.
std::string with_example(std::string_view source, std::string_view examples, Part part);

/// Whether the text has a `def` for it, whether or not it would run.
bool mentions(std::string_view source, Part part);

}  // namespace evodoku
