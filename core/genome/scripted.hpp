#pragma once

#include "ga/setup.hpp"
#include "genome/layout.hpp"
#include "genome/settings.hpp"
#include "script/script.hpp"

// A script's functions as operators. Each checks the result, so the engine gets only valid genomes.

namespace evodoku {

void create_by(const Script& script, const Layout& layout, Genome genome, ga::Birth& birth);
ga::Fitness fitness_by(const Script& script, const Layout& layout, GenomeView genome,
                       ga::Birth& birth);
ga::Selection selection_by(const Script& script);
ga::Crossover<Digit> crossover_by(const Script& script, const SharedLayout& layout);
ga::Mutation<Digit> mutation_by(const Script& script, const SharedLayout& layout);

bool is_scripted(const Settings& settings, Part part);
bool is_scripted(const Settings& settings);
/// Whether it defines every part that the settings leave to it.
bool can_run(const Script& script, const Settings& settings);
/// Hands over the parts that the script defines. The others that were a script's become as in
/// `own`.
void use_script(Settings& settings, const Script& script, const Settings& own);

}  // namespace evodoku
