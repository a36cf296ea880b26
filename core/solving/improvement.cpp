#include "solving/improvement.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace evodoku {
namespace {

Grid copy_if_noted(GenomeView child, const ga::Context& context) {
  return context.notes != nullptr ? Grid(child.begin(), child.end()) : Grid();
}

}  // namespace

void Improvement::follow(const Settings& settings) {
  const bool possible = layout_->encoding() == Encoding::cells && !layout_->free_genes().empty();
  // Local search knows only the units, so where there are other rules repair stands in for it.
  const bool searches = possible && layout_->geometry().has_only_units();
  moves_each_ = searches ? settings.local_search : 0;
  repairs_ = possible && (settings.repair || moves_each_ != settings.local_search);
}

void Improvement::repair(Genome child, ga::Context& context) {
  const bool plain = layout_->geometry().has_only_units();
  if (plain && !repair_) repair_.emplace(*layout_);
  if (!plain && !variant_repair_) variant_repair_.emplace(*layout_);
  const Grid before = copy_if_noted(child, context);
  // Started anywhere else, the pass would most likely just undo the mutation.
  const int first =
      context.mutated_gene ? *context.mutated_gene : context.rng.pick(layout_->free_genes());
  const int made = plain ? repair_->run(child, first, context.rng)
                         : variant_repair_->run(child, first, context.rng);
  assignments_ += made;
  if (context.notes == nullptr) return;
  context.notes->improvement += "Repair went through " + count_of(made, "cell") +
                                ", keeping the child's digits where it could, and changed " +
                                with_commas(ga::hamming_distance<Digit>(before, child)) + ". ";
}

void Improvement::start_search(Genome child) {
  moves_left_ = moves_each_;
  if (is_large(layout_->size())) {
    if (!large_search_) large_search_.emplace(*layout_);
    return large_search_->start(child);
  }
  if (!search_) search_.emplace(*layout_);
  search_->start(layout_->geometry(), child);
}

void Improvement::advance(Genome child, int most_steps, ga::Context& context) {
  const Grid before = copy_if_noted(child, context);
  const int limit = std::min(most_steps, moves_left_);
  const int made = search_ ? search_->advance(child, limit, context.rng)
                           : large_search_->advance(child, limit, context.rng);
  moves_ += made;
  const bool solved = (search_ ? search_->missing_pairs() : large_search_->unfilled()) == 0;
  moves_left_ = solved ? 0 : moves_left_ - made;
  if (context.notes == nullptr || made == 0) return;
  context.notes->improvement += "Local search made " + count_of(made, "move") + ", which left " +
                                count_of(ga::hamming_distance<Digit>(before, child), "cell") +
                                " changed. ";
}

}  // namespace evodoku
