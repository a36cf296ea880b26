#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/rng.hpp"

namespace evodoku {

/// In what roulette, sharing and annealing measure fitness.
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
  annealing,
  plus
};
enum class Selection : std::uint8_t {
  truncation,
  tournament,
  roulette,
  rank,
  random,
  sharing,
  sus,
  script
};
/// Where the second parent comes from.
enum class Mate : std::uint8_t { selected, random };
enum class OnStall : std::uint8_t { stop, restart };

/// Everything that steers the one engine. A preset is a value of this, and a problem's
/// SettingsTable explains each field and gives its range. Where the problem lists the choices, the
/// field holds a choice's name. Released links rely on these defaults.
struct Settings {
  /// With `script`, no other setting applies but the budget and the generation limit.
  std::string_view loop = "engine";
  std::string_view encoding;
  std::string_view fitness;
  FitnessUnit fitness_unit = FitnessUnit::step;
  std::string_view creation = "random";
  /// For the problem's own settings: see own_field().
  std::array<std::uint32_t, 4> own{};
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
  std::string_view crossover = "none";
  Rate crossover_rate = Rate::percent(100);
  Mate mate = Mate::selected;
  std::string_view mutation = "none";
  Rate mutation_rate = Rate::percent(100);
  Rate gene_rate = Rate::percent(2);
  Rate step_size = Rate::percent(2);
  bool repair = false;
  int local_search = 0;
  Heredity learning = Heredity::inherited;
  int stall = 0;
  OnStall on_stall = OnStall::stop;
  std::uint64_t max_evaluations = 50'000'000;
  std::uint64_t max_generations = 0;

  bool has_own_loop() const { return loop == "script"; }
  bool operator==(const Settings&) const = default;
};

}  // namespace evodoku
