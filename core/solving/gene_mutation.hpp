#pragma once

#include "base/rng.hpp"
#include "ga/setup.hpp"
#include "solving/layout.hpp"

namespace evodoku {

/// Tosses a coin for each free gene. If it `adapts`, `rate` is only where each family starts.
ga::Mutation<Digit> make_gene_mutation(Rate rate, bool adapts, const SharedLayout& layout);

}  // namespace evodoku
