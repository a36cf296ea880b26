#include "grids/presets.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solving/propagation.hpp"

namespace evodoku {
namespace {

// docs/algorithms.md says which values come from the sources and which are ours. To tune a preset,
// see settings/migration.hpp.

constexpr auto kWithAllLogic = own_settings(Start::candidates, Deal::any, Propagation::locked);

/// Up to 16x16 repair is the faster way to improve a child, and above it local search is.
Settings memetic(int size) {
  const bool searches = size > 16;
  return {.encoding = "cells",
          .own = kWithAllLogic,
          .population = 4,
          .survivors = Rate::percent(50),
          .parents = Rate::percent(50),
          .crossover = "whole-unit",
          .mutation = "candidate",
          .repair = !searches,
          .local_search = searches ? 25'000 : 0,
          .stall = 8,
          .on_stall = OnStall::restart,
          .max_evaluations = searches ? 50'000U : 5'000'000U};
}

Settings geometric(int /*size*/) {
  return {.encoding = "rows",
          .population = 5000,
          .survivors = Rate::percent(50),
          .parents = Rate::percent(50),
          .crossover = "multicycle",
          .mutation = "swap",
          .mutation_rate = Rate::percent(80),
          .stall = 20};
}

Settings blocks(int /*size*/) {
  return {.encoding = "boxes",
          .population = 100,
          .survivors = Rate::percent(0),
          .parents = Rate::percent(10),
          .crossover = "one-point",
          .mutation = "swap",
          .stall = 20'000};
}

Settings simple(int /*size*/) {
  return {.encoding = "cells",
          .population = 5000,
          .survivors = Rate::percent(50),
          .parents = Rate::percent(50),
          .mutation = "point",
          .stall = 20};
}

Settings climber(int /*size*/) {
  return {.encoding = "cells",
          .population = 1,
          .survivors = Rate::percent(100),
          .mutation = "smart-square",
          .stall = 100'000};
}

Settings cellular(int /*size*/) {
  return {.encoding = "boxes",
          .own = own_settings(Start::digits, Deal::candidates, Propagation::none),
          .population = 1024,
          .structure = Structure::torus,
          .replacement = Replacement::parent,
          .selection = Selection::tournament,
          .tournament_size = 2,
          .crossover = "multicycle",
          .mutation = "candidate-swap",
          .mutation_rate = Rate::percent(50),
          .stall = 100,
          .on_stall = OnStall::restart,
          .max_evaluations = 20'000'000};
}

Settings textbook(int /*size*/) {
  return {.encoding = "rows",
          .population = 200,
          .replacement = Replacement::generational,
          .elite = 2,
          .selection = Selection::tournament,
          .tournament_size = 3,
          .crossover = "whole-unit",
          .crossover_rate = Rate::percent(90),
          .mutation = "each-gene",
          .gene_rate = Rate::percent(2),
          .max_generations = 300};
}

Settings annealing(int /*size*/) {
  return {.encoding = "boxes",
          .population = 1,
          .replacement = Replacement::annealing,
          .mutation = "swap",
          .stall = 100'000,
          .on_stall = OnStall::restart,
          .max_evaluations = 20'000'000};
}

struct PresetRow {
  Preset preset;
  Settings (*values)(int size);
};

constexpr std::array<PresetRow, 8> kPresets = {{
    {{"cellular", "Cellular",
      "Pure evolution that wins: grids live on a map and mate with their neighbours."},
     cellular},
    {{"memetic", "Memetic",
      "The fast one: logic fixes what it can, and each child is improved before it competes."},
     memetic},
    {{"geometric", "Geometric", "Rows stay valid, and a child lies between its parents.",
      "Moraglio, Togelius and Lucas, 2006"},
     geometric},
    {{"blocks", "Blocks", "Boxes stay valid, and a child takes whole boxes from two of the best.",
      "BuschnicK, 2006"},
     blocks},
    {{"simple", "Simple",
      "No crossover. The fitter half is cloned, and each clone has one cell changed.",
      "Togelius, 2006"},
     simple},
    {{"climber", "Climber", "A hill-climber: one grid, which keeps any change that is no worse.",
      "Moraglio, Togelius and Lucas, 2006"},
     climber},
    {{"textbook", "Textbook",
      "The GA of a first course: generations, tournaments, an elite and a mutation rate per gene."},
     textbook},
    {{"annealing", "Annealing",
      "Not a GA, but a baseline: one grid, which takes a worse change ever less often.",
      "Kirkpatrick, Gelatt and Vecchi, 1983"},
     annealing},
}};

}  // namespace

std::vector<Preset> sudoku_presets() {
  std::vector<Preset> all;
  all.reserve(kPresets.size());
  for (const PresetRow& row : kPresets) all.push_back(row.preset);
  return all;
}

Settings sudoku_preset(std::string_view name, int size) {
  Settings settings = std::ranges::find(kPresets, name, [](const PresetRow& row) {
                        return row.preset.name;
                      })->values(size);
  settings.fitness = "distinct";
  return settings;
}

Settings lone_search(int size) {
  // A generation is only a stretch of that search.
  return {.encoding = "cells",
          .fitness = "distinct",
          .own = kWithAllLogic,
          .population = 1,
          .survivors = Rate::percent(0),
          .local_search = 4 * size * size,
          .max_evaluations = 200'000};
}

std::optional<Settings> with_more_logic(const Settings& settings, const Puzzle& puzzle) {
  if (improves_grids(settings)) return std::nullopt;
  Settings more = settings;
  more.own[kPropagation] = kWithAllLogic[kPropagation];
  if (make_layout(puzzle, more).free_genes().size() <
      make_layout(puzzle, settings).free_genes().size())
    return more;

  const Settings hybrid = memetic(puzzle.size());
  if (!hybrid.repair) return std::nullopt;  // Local search is too slow for a whole population.
  more.encoding = hybrid.encoding;
  more.own[kStart] = hybrid.own[kStart];
  more.crossover = hybrid.crossover;
  more.mutation = hybrid.mutation;
  more.repair = true;
  return more;
}

}  // namespace evodoku
