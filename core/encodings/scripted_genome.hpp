#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <type_traits>

#include "encodings/representation.hpp"
#include "ga/setup.hpp"
#include "problem/scripted_operators.hpp"

// A script's functions as operators on one of the textbook's genomes. Each checks the result, so
// the engine gets only valid genomes.

namespace evodoku {

template <typename Gene>
GenomeShape shape_of(const Representation<Gene>& genome) {
  const bool is_bits = std::is_same_v<Gene, ga::Bit>;
  return {is_bits ? 0 : genome.bounds.low,  is_bits ? 1 : genome.bounds.high, genome.length, 0,
          std::is_integral_v<Gene> ? 1 : 0, genome.is_permutation ? 1 : 0};
}

/// Empty if there is none.
std::string fault_in_genome(const GenomeShape& shape, GenesView genes);

/// The genome that the function makes, or none after an error. A second is left as its sibling.
Genes genome_by(const Script& script, Part part, const GenomeShape& shape,
                std::initializer_list<GenesView> arguments, ga::Context& context);

template <typename Gene>
void copy_genes(GenesView from, std::span<Gene> to) {
  std::ranges::transform(from, to.begin(), [](double gene) { return static_cast<Gene>(gene); });
}

template <typename Gene>
ga::Crossover<Gene> crossover_by(const Script& script, const GenomeShape& shape) {
  return [=](std::span<const Gene> a, std::span<const Gene> b, std::span<Gene> child,
             ga::Context& context) {
    copy_genes(genome_by(script, Part::crossover, shape,
                         {Genes(a.begin(), a.end()), Genes(b.begin(), b.end())}, context),
               child);
  };
}

template <typename Gene>
ga::Mutation<Gene> mutation_by(const Script& script, const GenomeShape& shape) {
  return [=](std::span<Gene> child, ga::Context& context) {
    const Genes before(child.begin(), child.end());
    const Genes after = genome_by(script, Part::mutate, shape, {before}, context);
    copy_genes(after, child);
    if (!after.empty()) note_mutation(before, after, "gene", context);
  };
}

}  // namespace evodoku
