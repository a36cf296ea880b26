#pragma once

#include <string>

#include "ga/context.hpp"
#include "problem/objective.hpp"
#include "script/script.hpp"

// The objective of a problem that is written in Python. It may use chance.

namespace evodoku {

/// It leaves in the context whether the genome is a solution. Where chance had a part, the mean of
/// ten more tries must reach the target too.
double objective_by(const Script& problem, const GenomeShape& shape, const Objective& objective,
                    GenesView genes, ga::Context& context);

/// All that can check a solution is the same function, called afresh.
bool confirms_by(const Script& problem, const GenomeShape& shape, const Objective& objective,
                 GenesView genes);

/// "fitness 12", or "fitness about 12" if it may vary.
std::string standing_by(const Script& problem, const GenomeShape& shape, GenesView genes);

}  // namespace evodoku
