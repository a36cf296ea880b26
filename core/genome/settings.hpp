#pragma once

#include <cstdint>

#include "base/rng.hpp"

namespace evodoku {

/// Goes up when links gain a setting, an operator or a preset's new values: see
/// settings/revision.hpp.
constexpr int kEngineRevision = 4;
constexpr int kFirstRevision = 1;

/// What an individual is. Under `rows` and `boxes`, each such unit is a permutation of the digits.
enum class Encoding : std::uint8_t { cells, rows, boxes };

/// How a first generation is filled under `cells`.
enum class Start : std::uint8_t { digits, permutations, candidates };

/// How it is filled under the other encodings.
enum class Deal : std::uint8_t { any, candidates };

/// How much pure deduction is done on the givens before generation 0.
enum class Propagation : std::uint8_t { none, naked_singles, singles, locked };

/// Who makes a random grid.
enum class Creation : std::uint8_t { random, script };

/// What fitness is: the *score* of distinct digits, or something else.
enum class Measure : std::uint8_t { distinct, pairs, sums, script, units };

/// In what roulette, sharing and annealing measure a script's fitness.
enum class FitnessUnit : std::uint8_t { step, one };

/// Whether what repair and local search did to a child is passed on.
enum class Heredity : std::uint8_t { inherited, not_inherited };

/// Who can meet whom.
enum class Structure : std::uint8_t { pool, torus, islands };

/// The nearest 4, 8, 12 or 24 on a torus.
enum class Neighbours : std::uint8_t { four, eight, twelve, twenty_four };

/// Whose place a child takes.
enum class Replacement : std::uint8_t {
  worst,
  parent,
  crowding,
  generational,
  steady_state,
  comma,
  annealing
};

enum class Selection : std::uint8_t {
  truncation,
  tournament,
  roulette,
  rank,
  random,
  sharing,
  script
};

enum class Crossover : std::uint8_t {
  none,
  uniform,
  two_point,
  whole_unit,
  one_point,
  pmx,
  uniform_swap,
  one_cycle,
  random_cycle,
  multicycle,
  order,
  script,
};

/// Where the second parent comes from.
enum class Mate : std::uint8_t { selected, random };

enum class Mutation : std::uint8_t {
  none,
  point,
  exp_point,
  grid_swap,
  swap,
  exp_swap,
  smart_square,
  candidate,
  scramble,
  candidate_swap,
  each_gene,
  adaptive,
  script,
};

enum class OnStall : std::uint8_t { stop, restart };

/// Everything that steers the one engine. A preset is a value of this; settings/settings_table.cpp
/// explains each field and gives its range. Released links rely on these defaults.
struct Settings {
  Encoding encoding = Encoding::rows;
  Measure fitness = Measure::distinct;
  FitnessUnit fitness_unit = FitnessUnit::step;
  Creation creation = Creation::random;
  Start start = Start::digits;
  Deal deal = Deal::any;
  Propagation propagation = Propagation::none;
  int population = 100;
  Structure structure = Structure::pool;
  Neighbours neighbours = Neighbours::eight;
  int islands = 16;
  int migration = 10;
  int migrants = 2;
  Replacement replacement = Replacement::worst;
  Rate survivors = Rate::percent(50);
  int elite = 2;
  int offspring = 700;
  Rate temperature = Rate::percent(50);
  Rate cooling = {999'995};
  Selection selection = Selection::truncation;
  Rate parents = Rate::percent(50);
  int tournament_size = 3;
  Rate sharing_radius = Rate::percent(20);
  Crossover crossover = Crossover::none;
  Rate crossover_rate = Rate::percent(100);
  Mate mate = Mate::selected;
  Mutation mutation = Mutation::none;
  Rate mutation_rate = Rate::percent(100);
  Rate gene_rate = Rate::percent(2);
  bool repair = false;
  int local_search = 0;
  Heredity learning = Heredity::inherited;
  int stall = 0;
  OnStall on_stall = OnStall::stop;
  std::uint64_t max_evaluations = 50'000'000;
  std::uint64_t max_generations = 0;

  bool improves() const { return encoding == Encoding::cells && (repair || local_search > 0); }
  bool forgets_learning() const { return improves() && learning == Heredity::not_inherited; }
  /// Our own measures count faults, so their unit is 1.
  bool counts_in_steps() const {
    return fitness == Measure::script && fitness_unit == FitnessUnit::step;
  }
  bool mutates_by_gene() const {
    return mutation == Mutation::each_gene || mutation == Mutation::adaptive;
  }

  bool operator==(const Settings&) const = default;
};

/// The encodings on which an operator makes sense.
enum class Fits : std::uint8_t { all, cells, permutations };

constexpr bool fits(Fits needed, Encoding encoding) {
  return needed == Fits::all || (needed == Fits::cells) == (encoding == Encoding::cells);
}

}  // namespace evodoku
