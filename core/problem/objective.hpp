#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace evodoku {

/// A genome as plain numbers, whatever its genes are.
using Genes = std::vector<double>;
using GenesView = std::span<const double>;

/// What a problem asks for. Runs are compared by this, whatever their fitness is.
struct Objective {
  /// Such as "length".
  std::string_view name;
  bool minimised = false;
  /// A run that reaches it has solved the problem.
  std::optional<double> target{};
  /// Whether every value is a whole number.
  bool whole = true;
  /// Whether nothing can pass the target.
  bool target_is_best = false;

  /// From a value to a fitness, of which higher is better, and back.
  double oriented(double value) const { return minimised ? 0 - value : value; }
  bool prefers(double value, double other) const { return oriented(value) > oriented(other); }
  bool is_reached_by(double value) const { return target && !prefers(*target, value); }
};

}  // namespace evodoku
