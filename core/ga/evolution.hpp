#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "ga/birth.hpp"
#include "ga/population.hpp"
#include "ga/progress.hpp"
#include "ga/setup.hpp"

namespace evodoku::ga {

enum class Stop : std::uint8_t { none, solved, stalled, budget, old_age, failed };

/// The whole state of a GA, so a copy is a checkpoint. generation.hpp puts its steps in order.
template <Problem P, typename Improvement = NoImprovement>
class Evolution {
 public:
  using Gene = P::Gene;
  using Genome = std::span<Gene>;
  using GenomeView = std::span<const Gene>;

  Evolution(P problem, Setup<Gene> setup, std::uint64_t seed, Improvement improvement = {})
      : problem_(std::move(problem)),
        setup_(std::move(setup)),
        improvement_(std::move(improvement)),
        population_(setup_.population, problem_.gene_count()),
        birth_(seed),
        stranger_(problem_.gene_count()) {}

  // The steps.

  /// Does nothing more than take on the observer if a generation is under way.
  void begin_generation(Observer* observer) {
    birth_.observer = observer;
    birth_.notes = observer != nullptr ? observer->notes() : nullptr;
    if (!between_generations()) return;
    progress_.begin_generation(setup_.limits);
    if (progress_.fresh) population_.replace_everyone();
    children_due_ =
        progress_.fresh ? population_.capacity() : setup_.replacement.children(population_);
    birth_.index = 0;
    birth_.age = progress_.generations_begun - 1 - progress_.started_at;
  }

  bool needs_child() const {
    return birth_.index < children_due_ && !solved_ && !birth_.failure &&
           !progress_.exhausted(setup_.limits);
  }
  Genome cradle() { return population_.cradle(); }
  Birth& birth() { return birth_; }

  void create(Genome child) {
    problem_.randomise(child, birth_);
    birth_.reached(Stage::created);
  }

  void choose_place() { birth_.host = setup_.replacement.host(population_, birth_.index); }

  /// Returns whether a migrant arrives at that place, so that nothing is bred.
  bool immigrate(Genome child) {
    const int rank = setup_.structure.migrant(population_, birth_.host, progress_.generations + 1);
    if (rank == kNobody) return false;
    std::ranges::copy(take_parent(rank), child.begin());
    birth_.reached(Stage::migrated);
    return true;
  }

  /// The child's next parent.
  GenomeView select() {
    if (birth_.failure) return population_.genome(0);
    if (setup_.random_mate && birth_.parent_count > 0) {
      birth_.has_stranger = true;
      problem_.randomise(Genome(stranger_), birth_);
      return stranger_;
    }
    if (setup_.replacement.host_breeds && birth_.parent_count == 0 && birth_.host != kNobody)
      return take_parent(birth_.host);
    return add_parent(setup_.selection(setup_.structure.around(population_, birth_.host), birth_));
  }

  /// Returns whether the child is ready to be scored.
  bool improve(Genome child, const auto& pace) {
    if (!birth_.failure && !std::exchange(mid_birth_, true)) {
      if (setup_.forgets_learning) as_born_.assign(child.begin(), child.end());
      improvement_.start(child, birth_);
    }
    for (int steps = pace(); steps > 0 && !birth_.failure; steps = pace()) {
      if (improvement_.finished()) return true;
      improvement_.advance(child, steps, birth_);
    }
    return false;
  }

  /// Returns whether that worked.
  bool score(GenomeView child) {
    birth_.fitness = static_cast<Fitness>(problem_.fitness(child, birth_));
    if (!std::isfinite(birth_.fitness)) birth_.fail("The fitness is not a finite number.");
    if (birth_.failure) return false;

    birth_.id = ++progress_.evaluations;
    solved_ = problem_.is_solution(child, birth_.fitness);
    if (solved_ || birth_.id == 1 || birth_.fitness > champion_fitness_) {
      champion_.assign(child.begin(), child.end());
      champion_fitness_ = birth_.fitness;
      champion_generation_ = progress_.generations_begun - 1;
    }
    return true;
  }

  void replace() {
    birth_.fate = progress_.fresh ? Fate{} : setup_.replacement.fate(population_, birth_);
    birth_.reached(Stage::born);
    if (setup_.forgets_learning && !solved_) std::ranges::copy(as_born_, cradle().begin());
    if (setup_.inherits_trait) population_.give_child_trait(std::exchange(birth_.trait, 0));
    if (birth_.fate.lives) population_.add_child(birth_.id, birth_.fitness, birth_.fate.rival);
    ++birth_.index;
    birth_.host = kNobody;
    birth_.parent_count = 0;
    birth_.has_stranger = false;
    birth_.mutated_gene.reset();
    mid_birth_ = false;
  }

  void end_generation() {
    population_.renew();
    progress_.end_generation(population_.fitness(0));
    children_due_ = 0;
  }

  /// Only between generations. The population keeps its size. It may lift a stop.
  void change_setup(Setup<Gene> setup) { setup_ = std::move(setup); }
  Improvement& improvement() { return improvement_; }
  Progress& progress() { return progress_; }

  // Where it stands.

  Stop stop() const {
    if (birth_.failure) return Stop::failed;
    if (!between_generations()) return Stop::none;
    if (solved_) return Stop::solved;
    if (progress_.stalled(setup_.limits) && !setup_.limits.restarts) return Stop::stalled;
    if (progress_.exhausted(setup_.limits)) return Stop::budget;
    return progress_.too_old(setup_.limits) ? Stop::old_age : Stop::none;
  }
  bool between_generations() const { return children_due_ == 0; }
  bool is_mid_birth() const { return mid_birth_; }
  /// Of the generation under way.
  int children_due() const { return children_due_; }

  const P& problem() const { return problem_; }
  const Setup<Gene>& setup() const { return setup_; }
  const Improvement& improvement() const { return improvement_; }
  const Population<Gene>& population() const { return population_; }
  const Progress& progress() const { return progress_; }
  const Birth& birth() const { return birth_; }
  /// The latest random mate.
  GenomeView stranger() const { return stranger_; }
  /// The solution, or else the fittest individual through all restarts. Empty before the first.
  GenomeView champion() const { return champion_; }
  Fitness champion_fitness() const { return champion_fitness_; }
  std::uint64_t champion_generation() const { return champion_generation_; }

 private:
  /// One that needs no selecting.
  GenomeView take_parent(int rank) {
    if (birth_.notes != nullptr) birth_.notes->picks.push_back({rank});
    return add_parent(rank);
  }

  GenomeView add_parent(int rank) {
    if (setup_.inherits_trait && birth_.parent_count == 0) birth_.trait = population_.trait(rank);
    birth_.parents[birth_.parent_count++] = rank;
    return population_.genome(rank);
  }

  P problem_;
  Setup<Gene> setup_;
  Improvement improvement_;
  Population<Gene> population_;
  Birth birth_;
  Progress progress_;
  int children_due_ = 0;
  bool mid_birth_ = false;
  bool solved_ = false;
  std::vector<Gene> stranger_;
  std::vector<Gene> as_born_;
  std::vector<Gene> champion_;
  Fitness champion_fitness_ = 0;
  std::uint64_t champion_generation_ = 0;
};

}  // namespace evodoku::ga
