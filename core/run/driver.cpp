#include "run/driver.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "ga/generation.hpp"

namespace evodoku {
namespace {

constexpr std::uint64_t kMoveCost = 20;
constexpr std::uint64_t kAssignmentCost = 40;

}  // namespace

Driver::Driver(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed,
               const Script& script)
    : evolution_(make_evolution(puzzle, settings, seed, script)),
      cells_(puzzle.geometry().cell_count()),
      propagated_(static_cast<int>(cells_ - evolution_.problem().layout()->free_genes().size()) -
                  puzzle.given_count()) {}

// Flattened, since the steps of a generation are many and each is small.
[[gnu::flatten]] bool Driver::advance(std::uint64_t work_limit, ga::Id last,
                                      ga::Observer* observer) {
  constexpr std::uint64_t kBeyondAnyRun = std::uint64_t{1} << 50;  // And its cost fits a word.
  constexpr std::uint64_t kMostAtOnce = 1 << 30;
  const std::uint64_t cost_limit = std::min(work_limit, kBeyondAnyRun) * cells_;
  // The moves that take the work just to its limit.
  const auto pace = [&] {
    const std::uint64_t evaluations = evolution_.progress().evaluations;
    const std::uint64_t cost = evaluations * cells_ + other_cost();
    if (cost >= cost_limit || evaluations == last) return 0;
    return static_cast<int>((std::min(cost_limit - cost, kMostAtOnce) + kMoveCost - 1) / kMoveCost);
  };
  return evolution_.stop() == ga::Stop::none && pace() > 0 &&
         ga::generation(evolution_, pace, observer);
}

void Driver::end_as(const RunEnding& ending) {
  evolution_.begin_generation(nullptr);
  ga::Progress& progress = evolution_.progress();
  progress.generations_begun += ending.generations;
  progress.evaluations = ending.generations;
  std::ranges::copy(evolution_.problem().layout()->to_genome(ending.solution),
                    evolution_.cradle().begin());
  evolution_.score(evolution_.cradle());
  evolution_.replace();
  evolution_.end_generation();
  evolution_.improvement().count_moves(ending.moves);
  evolution_.birth().rng.resume_from(ending.random_state);
}

Counters Driver::counters() const {
  const ga::Progress& progress = evolution_.progress();
  return {.generations = progress.generations,
          .evaluations = progress.evaluations,
          .restarts = progress.restarts,
          .propagated = propagated_,
          .assignments = evolution_.improvement().assignments(),
          .moves = evolution_.improvement().moves()};
}

std::uint64_t Driver::other_cost() const {
  const Improvement& improvement = evolution_.improvement();
  return kMoveCost * improvement.moves() +
         kAssignmentCost * (improvement.assignments() + propagated_);
}

std::uint64_t Driver::work() const {
  const std::uint64_t cost = other_cost();
  return evolution_.progress().evaluations + (cost == 0 ? 0 : cost / cells_);
}

std::uint64_t Driver::digest() const {
  const Population& population = evolution_.population();
  const Counters counted = counters();
  Digest digest;
  for (int rank = 0; rank < population.size(); ++rank) digest.add(population.genome(rank));
  for (const std::uint64_t word :
       {counted.generations, counted.evaluations, counted.restarts, counted.assignments,
        counted.moves, evolution_.birth().rng.state()}) {
    digest.add(word);
  }
  return digest.value();
}

}  // namespace evodoku
