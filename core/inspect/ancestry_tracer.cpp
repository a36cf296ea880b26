#include "inspect/ancestry_tracer.hpp"

#include <algorithm>
#include <numeric>

namespace evodoku {
namespace {

/// A birth's changes come after its crossover.
std::pair<ga::Id, int> moment_of(const Milestone& birth) {
  return {birth.id, birth.cause == Milestone::Cause::joined ? -1 : static_cast<int>(birth.cause)};
}

}  // namespace

bool AncestryTracer::can_trace(const Run& ended) {
  return ended.births() > 0 && !ended.settings().has_own_loop() &&
         2 * sizeof(Strand) * ended.counters().free * ended.population().capacity() <= kMostBytes;
}

AncestryTracer::AncestryTracer(const Run& ended, Run earlier)
    : run_(std::move(earlier)),
      winner_(ended.genes(kBestEver)),
      free_(ended.space().free_genes()),
      first_id_(ended.state().best.first_id),
      start_(run_.births()),
      end_(ended.state().best.id),
      living_(ended.population().capacity()),
      unclaimed_(winner_.size()) {}

void AncestryTracer::advance(std::uint64_t work) {
  const std::uint64_t limit = run_.reach(work);
  while (!ancestry_ && !run_.stopped() && run_.work() < limit) {
    // A random generation begins where another ends, so one call never spans both.
    if (!run_.advance(limit, end_, run_.births() + 1 >= first_id_ ? this : nullptr)) return;
    for (auto& [place, heritage] : successors_) living_[place] = std::move(heritage);
    successors_.clear();
  }
}

float AncestryTracer::progress() const {
  return static_cast<float>(run_.births() - start_) / static_cast<float>(end_ - start_);
}

void AncestryTracer::hear(ga::Stage stage, const ga::Birth& birth) {
  using enum Milestone::Cause;
  switch (stage) {
    case ga::Stage::created: return note_changes(dealt);
    case ga::Stage::migrated:
    case ga::Stage::crossed: return note_changes(crossover);
    case ga::Stage::mutated: return note_changes(mutation);
    case ga::Stage::born: break;
  }
  if (birth.fate.lives || birth.id == end_) {
    note_changes(improvement);
    const Heritage heritage = heritage_of(birth);
    if (birth.fate.lives)
      successors_.emplace_back(run_.population().place_for(birth.fate.rival), heritage);
    if (birth.id == end_) ancestry_ = ancestry_of(*heritage);
  }
  std::ranges::fill(unclaimed_, std::nullopt);
}

void AncestryTracer::note_changes(Milestone::Cause cause) {
  const std::vector<bool> right = run_.space().shared_with(winner_, run_.genes(kChild));
  for (const int gene : free_)
    unclaimed_[gene] = right[gene] ? std::optional(unclaimed_[gene].value_or(cause)) : std::nullopt;
}

AncestryTracer::Heritage AncestryTracer::heritage_of(const ga::Birth& birth) {
  const ga::Ranking& population = run_.population();
  // Only what has been right since the crossover can have come from a parent.
  const auto passed_on = [&](const Heritage& parent) {
    return std::ranges::count(*parent, Milestone::Cause::crossover,
                              [&](const Strand& each) { return unclaimed_[each.gene]; });
  };
  std::vector<Heritage> parents;
  for (const int rank : std::span(birth.parents).first(birth.parent_count))
    parents.push_back(living_[population.place(rank)]);
  // A gene that both have is as much one's as the other's. Giving it to the richer keeps the tree
  // plain.
  if (parents.size() == 2 && passed_on(parents[1]) > passed_on(parents[0]))
    std::swap(parents[0], parents[1]);
  const auto right =
      std::ranges::count_if(unclaimed_, [](const auto& each) { return each.has_value(); });
  if (!parents.empty() && std::ssize(*parents[0]) == right && passed_on(parents[0]) == right)
    return parents[0];

  Milestone now = {birth.id, static_cast<std::uint32_t>(run_.next_generation() - 1),
                   static_cast<std::uint16_t>(population.place_for(birth.fate.rival)),
                   Milestone::Cause::joined};
  Strands strands;
  strands.reserve(right);
  for (const Heritage& parent : parents) inherit(*parent, now, strands);
  for (int cause = 0; std::ssize(strands) < right; ++cause) {
    now.cause = static_cast<Milestone::Cause>(cause);
    for (const int gene : free_) {
      if (unclaimed_[gene] == now.cause) strands.push_back({now, now, gene});
    }
  }
  return std::make_shared<const Strands>(std::move(strands));
}

void AncestryTracer::inherit(const Strands& parent, const Milestone& now, Strands& child) {
  Milestone joined = now;
  for (const Strand& strand : parent) {
    if (moment_of(strand.joined) > moment_of(joined)) joined = strand.joined;
    if (unclaimed_[strand.gene] != Milestone::Cause::crossover) continue;
    unclaimed_[strand.gene].reset();
    child.push_back({strand.origin, std::exchange(joined, {}), strand.gene});
  }
}

int AncestryTracer::add_branch(std::span<const Strand> strands, int begin, int end,
                               std::vector<Ancestry::Branch>& branches) {
  Ancestry::Branch branch = {strands[begin].origin, begin, end};
  int seam = begin;
  for (int i = begin + 1; i < end; ++i) {
    if (moment_of(strands[i].joined) <= moment_of(branch.birth)) continue;
    branch.birth = strands[i].joined;
    seam = i;
  }
  if (seam > begin) branch.before.push_back(add_branch(strands, begin, seam, branches));
  if (branch.birth.cause == Milestone::Cause::joined)
    branch.before.push_back(add_branch(strands, seam, end, branches));
  branches.push_back(std::move(branch));
  return static_cast<int>(branches.size()) - 1;
}

Ancestry AncestryTracer::ancestry_of(const Strands& strands) const {
  Ancestry ancestry = {.first_generation = run_.state().progress.started_at};
  for (const Strand& strand : strands) ancestry.genes.push_back(strand.gene);
  std::vector<Ancestry::Branch> branches;
  if (!strands.empty()) add_branch(strands, 0, static_cast<int>(strands.size()), branches);

  std::vector<int> order(branches.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return moment_of(branches[index].birth); });
  std::vector<int> places(order.size());
  for (int place = 0; const int index : order) places[index] = place++;
  for (const int index : order) {
    ancestry.branches.push_back(branches[index]);
    for (int& before : ancestry.branches.back().before) before = places[before];
  }
  return ancestry;
}

}  // namespace evodoku
