#pragma once

#include <string>
#include <string_view>

#include "ga/setup.hpp"
#include "problem/scripted_operators.hpp"
#include "script/script.hpp"
#include "solving/layout.hpp"
#include "solving/settings.hpp"

// A script's functions as operators. Each checks the result, so the engine gets only valid genomes.

namespace evodoku {

GenomeShape shape_of_grid(int size);

/// GIVENS and UNITS, if the text names them.
Prelude prelude_of(const Geometry& geometry, GridView givens, std::string_view source);

/// Why the layout cannot hold the grid. Empty if it can.
std::string fault_in(const Layout& layout, GridView grid);

void create_by(const Script& script, const Layout& layout, Genome genome, ga::Context& context);
ga::Fitness fitness_by(const Script& script, const Layout& layout, GenomeView genome,
                       ga::Context& context);

ga::Crossover<Digit> crossover_by(const Script& script, const SharedLayout& layout);
ga::Mutation<Digit> mutation_by(const Script& script, const SharedLayout& layout);

}  // namespace evodoku
