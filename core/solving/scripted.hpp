#pragma once

#include "ga/setup.hpp"
#include "script/script.hpp"
#include "solving/layout.hpp"
#include "solving/settings.hpp"

// A script's functions as operators. Each checks the result, so the engine gets only valid genomes.

namespace evodoku {

void create_by(const Script& script, const Layout& layout, Genome genome, ga::Context& context);
ga::Fitness fitness_by(const Script& script, const Layout& layout, GenomeView genome,
                       ga::Context& context);
ga::Selection selection_by(const Script& script);
ga::Crossover<Digit> crossover_by(const Script& script, const SharedLayout& layout);
ga::Mutation<Digit> mutation_by(const Script& script, const SharedLayout& layout);

}  // namespace evodoku
