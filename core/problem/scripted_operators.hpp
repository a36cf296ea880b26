#pragma once

#include <functional>
#include <string_view>

#include "ga/selection.hpp"
#include "problem/objective.hpp"
#include "script/script.hpp"

// A script's functions as operators, as far as that is the same for every genome.

namespace evodoku {

ga::Selection selection_by(const Script& script);

/// What its `fitness` returns. Many write 1 / faults, which fails just when they succeed. So where
/// `forgives(line)`, a division by zero is a value better than any so far, and a solution.
struct Scored {
  double value = 0;
  bool may_vary = false;
  bool divided_by_zero = false;
};
Scored score_by(const Script& script, const GenomeShape& shape, GenesView genes,
                ga::Context& context, const std::function<bool(int line)>& forgives);

/// A script's fitness in place of the problem's, with higher for better.
ga::Fitness fitness_by(const Script& script, const GenomeShape& shape, GenesView genes,
                       bool is_solution, ga::Context& context);

/// Tells the context what the script's `mutate` did.
void note_mutation(GenesView before, GenesView after, std::string_view gene, ga::Context& context);

}  // namespace evodoku
