#pragma once

#include <algorithm>
#include <span>

#include "ga/setup.hpp"

// Real-valued genes. The crossovers of crossover.hpp work on them too.

namespace evodoku::ga {

/// Of every gene. An operator that would leave them stops at the edge.
struct Bounds {
  double low = 0;
  double high = 1;

  double width() const { return high - low; }
  double clamp(double value) const { return std::clamp(value, low, high); }
};

/// With mean 0 and standard deviation 1.
double normal(Rng& rng);

/// The differences of the genes, added up.
double manhattan_distance(std::span<const double> a, std::span<const double> b);

/// A random point on the straight line between the parents.
void arithmetic(std::span<const double> a, std::span<const double> b, std::span<double> child,
                Context& context);

/// BLX-0.5 (Eshelman and Schaffer, 1993): each gene falls between the parents', or up to half their
/// gap beyond.
Crossover<double> blend(Bounds bounds);

/// Simulated binary crossover (Deb and Agrawal, 1995), with distribution index 3: each gene falls
/// near one parent's, on the scale of their gap.
Crossover<double> simulated_binary(Bounds bounds);

/// Each gene has this chance to take a normal step, whose standard deviation is a share of the
/// bounds' width.
Mutation<double> gaussian(Rate rate, double step, Bounds bounds);

/// Polynomial mutation (Deb and Goyal, 1996), with distribution index 15: mostly small steps, but
/// any is possible.
Mutation<double> polynomial(Rate rate, Bounds bounds);

}  // namespace evodoku::ga
