#include "ga/reals.hpp"

#include <cmath>
#include <cstddef>
#include <span>

#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "ga/mutation.hpp"

namespace evodoku::ga {
namespace {

/// A distribution index of n calls for the (n + 1)th root. Square roots are alike everywhere.
double fourth_root(double x) { return std::sqrt(std::sqrt(x)); }

}  // namespace

double normal(Rng& rng) {
  // Box and Muller's method.
  const double radius = std::sqrt(-2 * portable::log(1 - rng.unit()));
  return radius * portable::cos_of_turns(rng.unit());
}

double manhattan_distance(std::span<const double> a, std::span<const double> b) {
  double total = 0;
  for (std::size_t i = 0; i < a.size(); ++i) total += std::abs(a[i] - b[i]);
  return total;
}

void arithmetic(std::span<const double> a, std::span<const double> b, std::span<double> child,
                Context& context) {
  const double share = context.rng.unit();
  for (std::size_t i = 0; i < a.size(); ++i) child[i] = a[i] + share * (b[i] - a[i]);
  if (context.notes != nullptr)
    context.notes->crossover =
        "This one lies " + format_fixed(100 * share, 0) + "% of the way from A to B.";
}

Crossover<double> blend(Bounds bounds) {
  return [bounds](std::span<const double> a, std::span<const double> b, std::span<double> child,
                  Context& context) {
    for (std::size_t i = 0; i < a.size(); ++i)
      child[i] = bounds.clamp(a[i] + (2 * context.rng.unit() - 0.5) * (b[i] - a[i]));
  };
}

Crossover<double> simulated_binary(Bounds bounds) {
  return [bounds](std::span<const double> a, std::span<const double> b, std::span<double> child,
                  Context& context) {
    for (std::size_t i = 0; i < a.size(); ++i) {
      const double u = context.rng.unit();
      const double spread = fourth_root(u < 0.5 ? 2 * u : 1 / (2 - 2 * u));
      const double side = context.rng.below(2) == 0 ? 1 : -1;
      child[i] = bounds.clamp((a[i] + b[i] + side * spread * (a[i] - b[i])) / 2);
    }
  };
}

Mutation<double> gaussian(Rate rate, double step, Bounds bounds) {
  return each_gene<double>(rate, "moved", [=](double& gene, Rng& rng) {
    gene = bounds.clamp(gene + step * bounds.width() * normal(rng));
  });
}

Mutation<double> polynomial(Rate rate, Bounds bounds) {
  return each_gene<double>(rate, "moved", [=](double& gene, Rng& rng) {
    const double u = rng.unit();
    const double size = 1 - fourth_root(fourth_root(u < 0.5 ? 2 * u : 2 - 2 * u));
    gene = bounds.clamp(gene + (u < 0.5 ? -size : size) * bounds.width());
  });
}

}  // namespace evodoku::ga
