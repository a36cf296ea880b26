#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/digest.hpp"
#include "ga/generation.hpp"
#include "problem/engine.hpp"

namespace evodoku {

/// What things cost in time, in a unit of the problem's choosing.
struct Costs {
  std::uint64_t evaluation = 1;
  std::uint64_t move = 1;
  std::uint64_t assignment = 1;
};

/// The GA on a space `S`, which is both a Space and a ga::Problem. The hot path calls S directly.
/// It also has:
///
///     setup(settings), improvement(settings), follow(improvement, settings)
///     costs(), propagated(), free_count()
///     to_genes(genome), to_genome(genes)
///     is_feasible(genome), objective_of(genome, fitness), flaws_of(genome, fitness),
///     diversity_of(population)
///
/// where `fitness` is the genome's, if that is known.
template <typename S>
class EngineOf final : public Engine {
 public:
  using Gene = S::Gene;

  EngineOf(const std::shared_ptr<const S>& space, const Settings& settings, std::uint64_t seed)
      : evolution_(space, space->setup(settings), seed, space->improvement(settings)),
        costs_(space->costs()),
        first_cost_(costs_.assignment * space->propagated()) {}

  std::unique_ptr<Engine> clone() const override { return std::make_unique<EngineOf>(*this); }

  // Flattened, since the steps of a generation are many and each is small.
  [[gnu::flatten]] bool advance(std::uint64_t work_limit, ga::Id last,
                                ga::Observer* observer) override {
    constexpr std::uint64_t kBeyondAnyRun = std::uint64_t{1} << 44;  // And its cost fits a word.
    constexpr std::uint64_t kMostAtOnce = 1 << 30;
    const std::uint64_t cost_limit = std::min(work_limit, kBeyondAnyRun) * costs_.evaluation;
    // The moves that take the work just to its limit.
    const auto pace = [&] {
      const std::uint64_t evaluations = evolution_.state().progress.evaluations;
      const std::uint64_t cost = evaluations * costs_.evaluation + other_cost();
      if (cost >= cost_limit || evaluations == last) return 0;
      if (evolution_.improvement().finished()) return 1;
      return static_cast<int>((std::min(cost_limit - cost, kMostAtOnce) + costs_.move - 1) /
                              costs_.move);
    };
    return state().stop() == ga::Stop::none && pace() > 0 &&
           ga::generation(evolution_, pace, observer);
  }

  void change_settings(const Settings& settings) override {
    evolution_.change_setup(typed().setup(settings));
    typed().follow(evolution_.improvement(), settings);
  }

  void end_as(const RunEnding& ending) override {
    evolution_.begin_generation(nullptr);
    evolution_.state().progress.generations_begun += ending.generations;
    evolution_.state().progress.evaluations = ending.generations;
    std::ranges::copy(typed().to_genome(ending.solution), evolution_.child().begin());
    evolution_.evaluate(evolution_.child());
    evolution_.replace();
    evolution_.end_generation();
    evolution_.birth().rng.resume_from(ending.random_state);
    moves_elsewhere_ = ending.moves;
    first_cost_ += costs_.move * ending.moves;
  }

  const ga::State& state() const override { return evolution_.state(); }
  const ga::Ranking& population() const override { return evolution_.population(); }
  std::shared_ptr<const Space> space() const override { return evolution_.problem(); }

  Counters counters() const override {
    const ga::Progress& progress = state().progress;
    return {progress.generations,
            progress.evaluations,
            progress.restarts,
            typed().propagated(),
            typed().free_count(),
            evolution_.improvement().assignments(),
            evolution_.improvement().moves() + moves_elsewhere_};
  }

  std::uint64_t work() const override {
    const std::uint64_t cost = other_cost();
    return state().progress.evaluations + (cost == 0 ? 0 : cost / costs_.evaluation);
  }

  std::uint64_t digest() const override {
    const Counters counted = counters();
    Digest digest;
    for (int rank = 0; rank < population().size(); ++rank) digest.add(genome(rank));
    for (const std::uint64_t word : {counted.generations, counted.evaluations, counted.restarts,
                                     counted.assignments, counted.moves, state().birth.rng.state()})
      digest.add(word);
    return digest.value();
  }

  Genes genes(int rank) const override { return typed().to_genes(genome(rank)); }
  double objective(int rank) const override {
    return typed().objective_of(genome(rank), known_fitness(rank));
  }
  Flaws flaws(int rank) const override {
    return typed().flaws_of(genome(rank), known_fitness(rank));
  }
  float diversity() const override {
    return population().size() < 2 ? 0 : typed().diversity_of(evolution_.population());
  }

  Assessment assess(GenesView genes, ga::Context& context) const override {
    const std::vector<Gene> genome = typed().to_genome(genes);
    const ga::Fitness fitness = typed().fitness(genome, context);
    if (context.failure) return {};
    return {fitness, typed().objective_of(genome, fitness), typed().flaws_of(genome, fitness),
            typed().is_feasible(genome),
            context.solves ? *context.solves : typed().is_solution(genome, fitness)};
  }

  ga::Fitness fitness_of(GenesView genes) const override {
    ga::Context context(1);
    const ga::Fitness fitness = typed().fitness(typed().to_genome(genes), context);
    return context.failure ? 0 : fitness;
  }

  Result<std::vector<Genes>> children_of(GenesView a, GenesView b, const Settings& settings,
                                         int count) const override {
    constexpr std::uint64_t kMostSteps = 300'000;
    const std::array parents = {typed().to_genome(a), typed().to_genome(b)};
    const ga::Setup<Gene> setup = typed().setup(settings);
    ga::Birth birth(1);
    std::vector<Gene> child = parents[0];
    std::vector<Genes> children;
    while (std::ssize(children) < count && birth.steps < kMostSteps) {
      birth.strategy = 0;
      ga::breed(
          setup, [&, picks = 0]() mutable { return std::span<const Gene>(parents[picks++]); },
          std::span(child), birth);
      if (birth.failure) return *birth.failure;
      children.push_back(typed().to_genes(child));
    }
    return children;
  }

 private:
  const S& typed() const { return *evolution_.problem(); }

  std::span<const Gene> genome(int rank) const {
    switch (rank) {
      case kChild: return evolution_.population().child();
      case kRandomMate: return evolution_.random_mate();
      case kBestEver: return evolution_.best_ever();
      default: return evolution_.population().genome(rank);
    }
  }

  /// A Baldwinian population holds its genomes as they were born, and not as they earned their
  /// fitness.
  std::optional<ga::Fitness> known_fitness(int rank) const {
    if (rank == kBestEver) return state().best.fitness;
    return evolution_.setup().baldwinian ? std::nullopt : std::optional(population().fitness(rank));
  }

  /// Of all but the evaluations.
  std::uint64_t other_cost() const {
    return first_cost_ + costs_.move * evolution_.improvement().moves() +
           costs_.assignment * evolution_.improvement().assignments();
  }

  ga::Evolution<S, decltype(std::declval<S>().improvement(Settings{}))> evolution_;
  Costs costs_;
  std::uint64_t first_cost_;
  std::uint64_t moves_elsewhere_ = 0;
};

}  // namespace evodoku
