#include "inspect/ancestry.hpp"

#include <array>
#include <set>

#include "base/text.hpp"

namespace evodoku {
namespace {

using Cause = Milestone::Cause;

constexpr std::array<std::string_view, 4> kMakers = {"chance", "crossover", "mutation",
                                                     "local improvement"};

std::string named_genes(std::span<const int> genes, const Run& run) {
  constexpr std::size_t kMostNamed = 4;
  if (genes.size() > kMostNamed) return count_of(genes.size(), run.space().facts().part);
  std::vector<std::string> names;
  for (const int gene : genes) names.push_back(run.space().gene_name(gene));
  return list_in_words(names);
}

}  // namespace

std::span<const int> Ancestry::new_genes_of(const Branch& branch) const {
  const int first = branch.before.empty() ? branch.begin : branches[branch.before.back()].end;
  return genes_of({.begin = first, .end = branch.end});
}

std::string ancestry_in_words(const Ancestry& ancestry, const Run& run) {
  const std::string part(run.space().facts().part);
  if (ancestry.genes.empty()) return "No " + part + " had to evolve.";
  std::array<std::uint64_t, 5> genes{};
  std::array<std::uint64_t, 5> dots{};
  std::set<ga::Id> crossovers;
  for (const Ancestry::Branch& branch : ancestry.branches) {
    genes[static_cast<int>(branch.birth.cause)] += ancestry.new_genes_of(branch).size();
    ++dots[static_cast<int>(branch.birth.cause)];
    if (branch.birth.cause == Cause::joined) crossovers.insert(branch.birth.id);
  }
  const std::uint64_t joins = dots[static_cast<int>(Cause::joined)];
  std::vector<std::string> parts;
  if (genes[0] > 0)
    parts.push_back(with_commas(genes[0]) + " came down from the random " +
                    std::string(run.problem().nouns().individual) + "s of generation " +
                    with_commas(ancestry.first_generation));
  for (std::size_t cause = 1; cause < kMakers.size(); ++cause) {
    if (genes[cause] > 0)
      parts.push_back(
          with_commas(genes[cause]) + " arose by " + std::string(kMakers[cause]) +
          (dots[cause] == genes[cause] ? "" : " (" + count_of(dots[cause], "dot") + ")"));
  }
  return "Of the winner's " + count_of(ancestry.genes.size(), "evolved " + part) + ", " +
         list_in_words(parts) + ". " +
         (crossovers.empty()
              ? "No crossover had to join them."
              : "It took " + count_of(crossovers.size(), "crossover") + " to join them" +
                    // A birth may be an ancestor twice over.
                    (joins > crossovers.size()
                         ? ", at " + with_commas(joins) + " places in the tree."
                         : "."));
}

std::string branch_in_words(const Ancestry& ancestry, const Ancestry::Branch& branch,
                            const Run& run) {
  const std::string when = "In generation " + with_commas(branch.birth.generation) + ", ";
  const auto size = [&](int side) {
    return ancestry.genes_of(ancestry.branches[branch.before[side]]).size();
  };
  if (branch.birth.cause == Cause::joined) {
    return when + "a crossover joined " + count_of(size(0), run.space().facts().part) +
           " of the winner's from one parent with " + with_commas(size(1)) + " from the other.";
  }
  return when + std::string(kMakers[static_cast<int>(branch.birth.cause)]) + " gave the winner " +
         named_genes(ancestry.new_genes_of(branch), run) +
         (branch.before.empty()
              ? "."
              : ", beside " + with_commas(size(0)) + " that it has from this line.");
}

}  // namespace evodoku
