#include "encodings/scripted_genome.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace evodoku {

std::string fault_in_genome(const GenomeShape& shape, GenesView genes) {
  // The interpreter has checked this, but in the page a script could have broken that.
  if (!std::ranges::all_of(genes,
                           [&](double gene) { return gene >= shape.low && gene <= shape.high; }))
    return "A gene is out of its range.";
  if (shape.is_permutation == 0) return "";
  std::vector<int> counts(genes.size());
  for (const double gene : genes) ++counts[static_cast<std::size_t>(gene)];
  const auto [lacking, repeated] = std::ranges::minmax_element(counts);
  if (*lacking > 0) return "";
  return "The genome has " + std::to_string(repeated - counts.begin()) +
         " more than once, and no " + std::to_string(lacking - counts.begin()) +
         ". A permutation holds each number from 0 to " + std::to_string(genes.size() - 1) +
         " once.";
}

Genes genome_by(const Script& script, Part part, const GenomeShape& shape,
                std::initializer_list<GenesView> arguments, ga::Context& context) {
  const std::size_t length = shape.length;
  Genes genes = script.call(part, shape, arguments, context).numbers;
  for (std::size_t at = 0; at + length <= genes.size(); at += length) {
    if (const std::string fault = fault_in_genome(shape, GenesView(genes).subspan(at, length));
        !fault.empty())
      context.fail(script.blame(part, fault));
  }
  if (context.failure || genes.size() < length) return {};
  if (genes.size() == 2 * length) context.sibling.assign(genes.begin() + shape.length, genes.end());
  genes.resize(length);
  return genes;
}

}  // namespace evodoku
