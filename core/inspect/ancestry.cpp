#include "inspect/ancestry.hpp"

#include <array>
#include <set>

#include "base/text.hpp"

namespace evodoku {
namespace {

using Cause = Milestone::Cause;

constexpr std::array<std::string_view, 4> kMakers = {"chance", "crossover", "mutation",
                                                     "local improvement"};

std::string named_cells(std::span<const Cell> cells, const Geometry& geometry) {
  constexpr std::size_t kMostNamed = 4;
  if (cells.size() > kMostNamed) return count_of(cells.size(), "cell");
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(geometry.cell_name(cell));
  return list_in_words(names);
}

}  // namespace

std::span<const Cell> Ancestry::new_cells_of(const Branch& branch) const {
  const int first = branch.before.empty() ? branch.begin : branches[branch.before.back()].end;
  return cells_of({.begin = first, .end = branch.end});
}

std::string ancestry_in_words(const Ancestry& ancestry) {
  if (ancestry.cells.empty()) return "No digit had to evolve.";
  std::array<std::uint64_t, 5> digits{};
  std::set<ga::Id> joins;
  for (const Ancestry::Branch& branch : ancestry.branches) {
    digits[static_cast<int>(branch.birth.cause)] += ancestry.new_cells_of(branch).size();
    if (branch.birth.cause == Cause::joined) joins.insert(branch.birth.id);
  }
  std::vector<std::string> parts;
  if (digits[0] > 0)
    parts.push_back(with_commas(digits[0]) + " came down from the random grids of generation " +
                    with_commas(ancestry.first_generation));
  for (std::size_t cause = 1; cause < kMakers.size(); ++cause) {
    if (digits[cause] > 0)
      parts.push_back(with_commas(digits[cause]) + " arose by " + std::string(kMakers[cause]));
  }
  return "Of the winner's " + count_of(ancestry.cells.size(), "evolved digit") + ", " +
         list_in_words(parts) + ". " +
         (joins.empty() ? "No crossover had to join them."
                        : "It took " + count_of(joins.size(), "crossover") + " to join them.");
}

std::string branch_in_words(const Ancestry& ancestry, const Ancestry::Branch& branch,
                            const Geometry& geometry) {
  const std::string when = "In generation " + with_commas(branch.birth.generation) + ", ";
  const auto size = [&](int side) {
    return ancestry.cells_of(ancestry.branches[branch.before[side]]).size();
  };
  if (branch.birth.cause == Cause::joined) {
    return when + "a crossover joined " + count_of(size(0), "digit") +
           " of the winner's from one parent with " + with_commas(size(1)) + " from the other.";
  }
  return when + std::string(kMakers[static_cast<int>(branch.birth.cause)]) +
         " put the right digit in " + named_cells(ancestry.new_cells_of(branch), geometry) +
         (branch.before.empty()
              ? "."
              : ", beside " + with_commas(size(0)) + " that the winner has from this line.");
}

}  // namespace evodoku
