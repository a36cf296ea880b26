#include "ga/evolution.hpp"

#include <algorithm>
#include <limits>

#include "base/digest.hpp"
#include "ga/fitness.hpp"
#include "ga/propagation.hpp"

namespace evodoku {
namespace {

// An evaluation costs one of these for each cell of the grid.
constexpr std::uint64_t kMoveCost = 20;
constexpr std::uint64_t kAssignmentCost = 40;

}  // namespace

bool can_continue(const Settings& from, const Settings& to) {
  return from.encoding == to.encoding && from.start == to.start &&
         from.population == to.population && propagation_of(from) == propagation_of(to);
}

Evolution::Evolution(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed)
    : settings_(settings),
      rng_(seed),
      layout_(propagate(puzzle, propagation_of(settings)), settings.encoding, settings.start),
      max_score_(max_score(puzzle.geometry())),
      population_(settings.population, layout_.gene_count(), max_score_),
      stranger_(layout_.gene_count()),
      champion_(layout_.fixed().begin(), layout_.fixed().end()) {
  const int fixed = layout_.gene_count() - static_cast<int>(layout_.free_genes().size());
  counters_.propagated = fixed - puzzle.given_count();
}

bool Evolution::advance(std::uint64_t work_limit) {
  if (stop() != Stop::none || work() >= work_limit) return false;
  if (between_generations()) begin_generation();

  while (work() < work_limit) {
    if (step(work_limit)) return true;
  }
  return false;
}

inline bool Evolution::step(std::uint64_t work_limit) {
  const Genome child = population_.cradle();
  if (!child_in_cradle_) {
    conceive(child);
  } else if (moves_left_ > 0) {
    search(child, work_limit);
  } else {
    admit(child);
    if (population_.child_count() == children_due_ || solved() || out_of_budget()) end_generation();
  }
  return between_generations();
}

void Evolution::begin_generation() {
  const bool restart = stalled();
  counters_.restarts += restart ? 1 : 0;
  fresh_ = generations_begun_++ == 0 || restart;
  survivors_ =
      fresh_ ? 0 : std::min(population_.size(), settings_.survivors.of(settings_.population));
  // Even when everyone survives, one child is born to challenge the worst.
  children_due_ = std::max(1, settings_.population - survivors_);
  if (!fresh_) selector_.prepare(settings_, population_);
}

void Evolution::conceive(Genome child) {
  birth_.mutation.clear();
  if (fresh_) {
    randomise(layout_, child, rng_);
    note(&BirthRecord::crossed, child);
  } else {
    breed(child);
  }
  note(&BirthRecord::mutated, child);
  child_in_cradle_ = true;
  if (settings_.encoding == Encoding::cells && !layout_.free_genes().empty())
    begin_improving(child);
}

/// Selection, crossover, mutation.
void Evolution::breed(Genome child) {
  selector_.pick(rng_, birth_.first);
  const GenomeView first = population_.genome(birth_.first.winner);

  birth_.crossed = settings_.crossover != Crossover::none && rng_.chance(settings_.crossover_rate);
  if (birth_.crossed) {
    GenomeView second = stranger_;
    if (settings_.mate == Mate::random) {
      randomise(layout_, stranger_, rng_);
    } else {
      selector_.pick(rng_, birth_.second);
      second = population_.genome(birth_.second.winner);
    }
    const CrossoverOperator& crossover = operator_for(settings_.crossover);
    draw_choices(crossover.drawn, layout_.size(), rng_, birth_.choices);
    crossover.cross({first, second, layout_.size()}, birth_.choices, child);
  } else {
    std::ranges::copy(first, child.begin());
  }
  note(&BirthRecord::crossed, child);

  if (settings_.mutation != Mutation::none && rng_.chance(settings_.mutation_rate)) {
    operator_for(settings_.mutation).draw(layout_, child, rng_, birth_.mutation);
    apply_changes(birth_.mutation.list(), child);
  }
}

/// What makes an algorithm *memetic*: a child is improved before it is judged, and passes that on.
void Evolution::begin_improving(Genome child) {
  if (settings_.repair) {
    if (!repair_) repair_.emplace(layout_);
    // Started anywhere else, the pass would most likely just undo the mutation.
    const std::span<const Change> changes = birth_.mutation.list();
    const Gene first = changes.size() == 1 ? changes[0].gene : rng_.pick(layout_.free_genes());
    counters_.assignments += repair_->run(child, first, rng_);
  }
  note(&BirthRecord::repaired, child);
  if (settings_.local_search > 0) {
    if (!local_search_) local_search_.emplace(layout_);
    local_search_->start(layout_.geometry(), child);
    moves_left_ = settings_.local_search;
  }
}

/// Stops at the very move that takes the work to its limit.
void Evolution::search(Genome child, std::uint64_t work_limit) {
  const std::uint64_t cells = layout_.gene_count();
  const std::uint64_t work_left =
      std::min<std::uint64_t>(work_limit - work(), kMoveCost * moves_left_);
  const std::uint64_t affordable =
      (work_left * cells - improvement_cost() % cells + kMoveCost - 1) / kMoveCost;
  const int made = local_search_->advance(
      child, static_cast<int>(std::min<std::uint64_t>(affordable, moves_left_)), rng_);
  counters_.moves += made;
  moves_left_ = local_search_->missing_pairs() == 0 ? 0 : moves_left_ - made;
}

/// Scores the child in the cradle, which then waits for its generation to end.
void Evolution::admit(GenomeView child) {
  note(&BirthRecord::finished, child);
  const int fitness = score(layout_, child);
  ++counters_.evaluations;
  child_in_cradle_ = false;
  population_.add_child(fitness);
  if (fitness > champion_score_) {
    champion_score_ = fitness;
    std::ranges::copy(child, champion_.begin());
  }
}

void Evolution::end_generation() {
  // A generation that was cut short keeps more of the old one.
  const int unborn = children_due_ - population_.child_count();
  population_.replace(fresh_ ? 0 : survivors_ + unborn);
  children_due_ = 0;
  counters_.generations = generations_begun_ - 1;
  if (fresh_ || population_.score(0) > best_since_restart_) {
    best_since_restart_ = population_.score(0);
    improved_at_ = counters_.generations;
  }
}

std::uint64_t Evolution::improvement_cost() const {
  return kMoveCost * counters_.moves +
         kAssignmentCost * (counters_.assignments + counters_.propagated);
}

std::uint64_t Evolution::work() const {
  const std::uint64_t cost = improvement_cost();
  return counters_.evaluations + (cost == 0 ? 0 : cost / layout_.gene_count());
}

bool Evolution::stalled() const {
  return settings_.stall > 0 &&
         generations_without_progress() >= static_cast<std::uint64_t>(settings_.stall);
}

bool Evolution::out_of_budget() const {
  return settings_.max_evaluations > 0 && counters_.evaluations >= settings_.max_evaluations;
}

Stop Evolution::stop() const {
  if (!between_generations()) return Stop::none;
  if (solved()) return Stop::solved;
  if (stalled() && settings_.on_stall == OnStall::stop) return Stop::stalled;
  return out_of_budget() ? Stop::budget : Stop::none;
}

void Evolution::note(Grid BirthRecord::* stage, GenomeView child) {
  if (record_ != nullptr) (record_->*stage).assign(child.begin(), child.end());
}

BirthRecord Evolution::record_birth() {
  if (between_generations()) begin_generation();
  BirthRecord record = {.generation = generations_begun_ - 1,
                        .fresh = fresh_,
                        .index = population_.child_count(),
                        .children = children_due_,
                        .survivors = survivors_};
  const Counters before = counters_;
  record_ = &record;
  while (counters_.evaluations == before.evaluations)
    step(std::numeric_limits<std::uint64_t>::max());
  record_ = nullptr;

  record.birth = birth_;
  record.stranger = stranger_;
  record.assignments = counters_.assignments - before.assignments;
  record.moves = counters_.moves - before.moves;
  record.score = score(layout_, record.finished);
  return record;
}

std::uint64_t Evolution::digest() const {
  Digest digest;
  for (int rank = 0; rank < population_.size(); ++rank) digest.add(population_.genome(rank));
  for (const std::uint64_t word : {counters_.generations, counters_.evaluations, counters_.restarts,
                                   counters_.assignments, counters_.moves, rng_.state()}) {
    digest.add(word);
  }
  return digest.value();
}

}  // namespace evodoku
