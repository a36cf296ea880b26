#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "ga/population.hpp"
#include "ga/setup.hpp"
#include "ga/state.hpp"

namespace evodoku::ga {

/// The whole state of a GA, so a copy is a checkpoint. generation.hpp puts its steps in order.
template <Problem P, typename Improvement = NoImprovement>
class Evolution {
 public:
  using Gene = P::Gene;
  using Genome = std::span<Gene>;
  using GenomeView = std::span<const Gene>;

  Evolution(P problem, Setup<Gene> setup, std::uint64_t seed, Improvement improvement = {})
      : Evolution(std::make_shared<const P>(std::move(problem)), std::move(setup), seed,
                  std::move(improvement)) {}

  Evolution(std::shared_ptr<const P> problem, Setup<Gene> setup, std::uint64_t seed,
            Improvement improvement)
      : problem_(std::move(problem)),
        setup_(std::move(setup)),
        improvement_(std::move(improvement)),
        population_(setup_.population, problem_->gene_count(), setup_.distance),
        state_{Birth(seed), setup_.limits} {}

  // The steps.

  /// Does nothing more than take on the observer if a generation is under way.
  void begin_generation(Observer* observer) {
    birth().observer = observer;
    birth().notes = observer != nullptr ? observer->notes() : nullptr;
    if (!state_.between_generations()) return;
    Progress& progress = state_.progress;
    progress.begin_generation(state_.limits);
    if (progress.fresh) population_.replace_everyone();
    state_.children_due =
        progress.fresh ? population_.capacity() : setup_.replacement.children(population_);
    birth().index = 0;
    birth().age = progress.generations_begun - 1 - progress.started_at;
  }

  bool needs_child() const {
    return state_.birth.index < state_.children_due && !state_.solved && !state_.birth.failure &&
           !state_.progress.exhausted(state_.limits);
  }

  Genome child() { return population_.child(); }
  Birth& birth() { return state_.birth; }

  void create(Genome child) {
    problem_->randomise(child, birth());
    birth().reached(Stage::created);
  }

  void choose_place() { birth().focal = setup_.replacement.focal(population_, birth().index); }

  /// Returns whether a migrant arrives at that place, so that nothing is bred.
  bool immigrate(Genome child) {
    const int rank =
        setup_.structure.migrant(population_, birth().focal, state_.progress.generations + 1);
    if (rank == kNobody) return false;
    std::ranges::copy(take_parent(rank), child.begin());
    birth().reached(Stage::migrated);
    return true;
  }

  /// Returns whether the child is the second of the latest crossover, so that none is needed.
  bool take_sibling(Genome child) {
    if (birth().sibling.empty()) return false;
    const std::vector<double> genes = std::exchange(birth().sibling, {});
    if (!setup_.keeps_siblings || birth().index == 0) return false;
    if constexpr (std::is_arithmetic_v<Gene>)
      std::ranges::transform(genes, child.begin(),
                             [](double gene) { return static_cast<Gene>(gene); });
    for (const int rank : {birth().parents[1], birth().parents[0]}) take_parent(rank);
    if (birth().notes != nullptr) birth().notes->sibling = true;
    return true;
  }

  /// The child's next parent.
  GenomeView select() {
    if (birth().failure) return population_.genome(0);
    if (setup_.random_mate && birth().parent_count > 0) {
      birth().has_random_mate = true;
      random_mate_.resize(problem_->gene_count());
      problem_->randomise(Genome(random_mate_), birth());
      return random_mate_;
    }
    if (setup_.replacement.focal_breeds && birth().parent_count == 0 && birth().focal != kNobody)
      return take_parent(birth().focal);
    return add_parent(
        setup_.selection(setup_.structure.around(population_, birth().focal), birth()));
  }

  /// Returns whether the child is ready to be evaluated.
  bool improve(Genome child, const auto& pace) {
    if (!birth().failure && !std::exchange(state_.mid_birth, true)) {
      if (setup_.baldwinian) as_born_.assign(child.begin(), child.end());
      improvement_.start(child, birth());
    }
    for (int steps = pace(); steps > 0 && !birth().failure; steps = pace()) {
      if (improvement_.finished()) return true;
      improvement_.advance(child, steps, birth());
    }
    return false;
  }

  /// Returns whether that worked.
  bool evaluate(GenomeView child) {
    const Fitness fitness = birth().fitness =
        static_cast<Fitness>(problem_->fitness(child, birth()));
    if (!std::isfinite(fitness)) birth().fail("The fitness is not a finite number.");
    if (birth().failure) return false;
    birth().id = ++state_.progress.evaluations;
    state_.solved = birth().solves ? *birth().solves : problem_->is_solution(child, fitness);
    const bool fitter = birth().id == 1 || fitness > state_.best.fitness;
    if (state_.solved || fitter || !state_.best.feasible) keep_if_best(child, fitter);
    return true;
  }

  void replace() {
    Birth& birth = state_.birth;
    birth.fate = state_.progress.fresh ? Fate{} : setup_.replacement.fate(population_, birth);
    birth.reached(Stage::born);
    if (setup_.baldwinian && !state_.solved) std::ranges::copy(as_born_, child().begin());
    if (setup_.self_adapts) population_.give_child_strategy(std::exchange(birth.strategy, 0));
    if (birth.fate.lives) population_.add_child(birth.id, birth.fitness, birth.fate.rival);
    ++birth.index;
    birth.focal = kNobody;
    birth.parent_count = 0;
    birth.has_random_mate = false;
    birth.mutated_gene.reset();
    state_.mid_birth = false;
  }

  void end_generation() {
    population_.renew();
    state_.progress.end_generation(population_.fitness(0));
    state_.children_due = 0;
  }

  /// Only between generations. The population keeps its size. It may lift a stop.
  void change_setup(Setup<Gene> setup) {
    setup_ = std::move(setup);
    state_.limits = setup_.limits;
  }

  Improvement& improvement() { return improvement_; }
  State& state() { return state_; }

  // Where it stands.

  const State& state() const { return state_; }
  const std::shared_ptr<const P>& problem() const { return problem_; }
  const Setup<Gene>& setup() const { return setup_; }
  const Improvement& improvement() const { return improvement_; }
  const Population<Gene>& population() const { return population_; }
  /// The latest.
  GenomeView random_mate() const { return random_mate_; }
  /// The genome of State::best. Empty before the first birth.
  GenomeView best_ever() const { return best_ever_; }

 private:
  /// One that needs no selecting.
  GenomeView take_parent(int rank) {
    if (birth().notes != nullptr) birth().notes->picks.push_back({rank});
    return add_parent(rank);
  }

  GenomeView add_parent(int rank) {
    if (setup_.self_adapts && birth().parent_count == 0)
      birth().strategy = population_.strategy(rank);
    birth().parents[birth().parent_count++] = rank;
    return population_.genome(rank);
  }

  void keep_if_best(GenomeView child, bool fitter) {
    const bool feasible = [&] {
      if constexpr (requires { problem_->is_feasible(child); }) return problem_->is_feasible(child);
      return true;
    }();
    if (!feasible && (state_.best.feasible || !fitter)) return;
    best_ever_.assign(child.begin(), child.end());
    state_.best = {birth().id, birth().fitness, feasible, state_.progress.generations_begun - 1,
                   state_.progress.first_id};
  }

  std::shared_ptr<const P> problem_;
  Setup<Gene> setup_;
  Improvement improvement_;
  Population<Gene> population_;
  State state_;
  std::vector<Gene> random_mate_;
  std::vector<Gene> as_born_;
  std::vector<Gene> best_ever_;
};

}  // namespace evodoku::ga
