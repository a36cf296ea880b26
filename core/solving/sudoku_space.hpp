#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/engine_of.hpp"
#include "script/script.hpp"
#include "solving/fitness.hpp"
#include "solving/improvement.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// Sudoku as EngineOf needs it. Genes, as the rest sees them, are the cells row by row in every
/// encoding.
class SudokuSpace final : public Space {
 public:
  using Gene = Digit;

  SudokuSpace(Puzzle puzzle, const Settings& settings, Script script);

  const Puzzle& puzzle() const { return puzzle_; }
  const Layout& layout() const { return *layout_; }

  // For the GA.

  int gene_count() const { return layout_->gene_count(); }
  void randomise(Genome genome, ga::Context& context) const;
  ga::Fitness fitness(GenomeView genome, ga::Context& context) const {
    return measure_ == Measure::distinct ? score(*layout_, genome) : other_fitness(genome, context);
  }
  static bool is_feasible(GenomeView /*genome*/) { return true; }
  bool is_solution(GenomeView genome, ga::Fitness fitness) const {
    return objective_of(genome, fitness) == perfect_;
  }

  ga::Setup<Digit> setup(const Settings& settings) const;
  Improvement improvement(const Settings& settings) const { return {layout_, settings}; }
  static void follow(Improvement& improvement, const Settings& settings) {
    improvement.follow(settings);
  }

  Costs costs() const { return {static_cast<std::uint64_t>(gene_count()), 20, 40}; }
  int free_count() const { return static_cast<int>(layout_->free_genes().size()); }
  int propagated() const { return propagated_; }
  Genes to_genes(GenomeView genome) const;
  Grid to_genome(GenesView genes) const;

  double objective_of(GenomeView genome, std::optional<ga::Fitness> fitness) const {
    return measure_ == Measure::distinct && fitness ? *fitness : score(*layout_, genome);
  }
  Flaws flaws_of(GenomeView genome, std::optional<ga::Fitness> fitness) const;
  float diversity_of(const Population& population) const;

  // For the rest.

  std::vector<int> free_genes() const override;
  std::string gene_name(int gene) const override { return puzzle_.geometry().cell_name(gene); }
  /// Our own measures count faults, so their unit is 1.
  bool counts_in_steps(const Settings& settings) const override {
    return measure_ == Measure::script && settings.fitness_unit == FitnessUnit::step;
  }
  std::string fault_in(GenesView genes) const override;
  bool confirms(GenesView genes) const override;
  /// Under `cells` the cells that differ, and otherwise the fewest swaps within units.
  double distance_between(GenesView a, GenesView b) const override;
  std::string standing(GenesView genes) const override;
  std::string account(GenesView genes, double fitness) const override;
  std::vector<Field> fields(GenesView genes, std::string_view preset) const override;

 private:
  ga::Fitness other_fitness(GenomeView genome, ga::Context& context) const;

  Puzzle puzzle_;
  SharedLayout layout_;
  Measure measure_;
  bool script_creates_;
  Script script_;
  int perfect_;
  int propagated_;
};

Grid grid_of(GenesView genes);

}  // namespace evodoku
