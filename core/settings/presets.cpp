#include "settings/presets.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "genome/propagation.hpp"
#include "settings/setting_values.hpp"

namespace evodoku {
namespace {

// docs/algorithms.md says which values come from the sources and which are ours. To tune a
// preset, give the new values only to a new revision.

/// No GA: one grid under local search. A generation is only a stretch of that search.
Settings lone_search(int size) {
  return {.encoding = Encoding::cells,
          .start = Start::candidates,
          .propagation = Propagation::locked,
          .population = 1,
          .survivors = Rate::percent(0),
          .local_search = 4 * size * size,
          .max_evaluations = 200'000};
}

/// Up to 16x16 repair is the faster way to improve a child, and above it local search is.
Settings memetic(int size, int /*revision*/) {
  if (is_large(size)) return lone_search(size);
  const bool searches = size > 16;
  return {.encoding = Encoding::cells,
          .start = Start::candidates,
          .propagation = Propagation::locked,
          .population = 4,
          .survivors = Rate::percent(50),
          .parents = Rate::percent(50),
          .crossover = Crossover::whole_unit,
          .mutation = Mutation::candidate,
          .repair = !searches,
          .local_search = searches ? 25'000 : 0,
          .stall = 8,
          .on_stall = OnStall::restart,
          .max_evaluations = searches ? 50'000U : 5'000'000U};
}

Settings geometric(int /*size*/, int /*revision*/) {
  return {.encoding = Encoding::rows,
          .population = 5000,
          .survivors = Rate::percent(50),
          .parents = Rate::percent(50),
          .crossover = Crossover::multicycle,
          .mutation = Mutation::swap,
          .mutation_rate = Rate::percent(80),
          .stall = 20};
}

Settings blocks(int /*size*/, int /*revision*/) {
  return {.encoding = Encoding::boxes,
          .population = 100,
          .survivors = Rate::percent(0),
          .parents = Rate::percent(10),
          .crossover = Crossover::one_point,
          .mutation = Mutation::swap,
          .stall = 20'000};
}

Settings simple(int /*size*/, int /*revision*/) {
  return {.encoding = Encoding::cells,
          .population = 5000,
          .survivors = Rate::percent(50),
          .parents = Rate::percent(50),
          .mutation = Mutation::point,
          .stall = 20};
}

Settings climber(int /*size*/, int /*revision*/) {
  return {.encoding = Encoding::cells,
          .population = 1,
          .survivors = Rate::percent(100),
          .mutation = Mutation::smart_square,
          .stall = 100'000};
}

Settings cellular(int /*size*/, int /*revision*/) {
  return {.encoding = Encoding::boxes,
          .deal = Deal::candidates,
          .population = 1024,
          .structure = Structure::torus,
          .replacement = Replacement::parent,
          .selection = Selection::tournament,
          .tournament_size = 2,
          .crossover = Crossover::multicycle,
          .mutation = Mutation::candidate_swap,
          .mutation_rate = Rate::percent(50),
          .stall = 100,
          .on_stall = OnStall::restart,
          .max_evaluations = 20'000'000};
}

Settings textbook(int /*size*/, int /*revision*/) {
  return {.encoding = Encoding::rows,
          .population = 200,
          .replacement = Replacement::generational,
          .elite = 2,
          .selection = Selection::tournament,
          .tournament_size = 3,
          .crossover = Crossover::whole_unit,
          .crossover_rate = Rate::percent(90),
          .mutation = Mutation::each_gene,
          .gene_rate = Rate::percent(2),
          .max_generations = 300};
}

Settings annealing(int /*size*/, int /*revision*/) {
  return {.encoding = Encoding::boxes,
          .population = 1,
          .replacement = Replacement::annealing,
          .mutation = Mutation::swap,
          .stall = 100'000,
          .on_stall = OnStall::restart,
          .max_evaluations = 20'000'000};
}

constexpr std::array<Preset, 8> kPresets = {{
    {"cellular", "Cellular",
     "Pure evolution that wins: grids live on a map and mate with their neighbours.", "", cellular,
     false, 2},
    {"memetic", "Memetic",
     "The fast one: logic fixes what it can, and each child is improved before it competes.", "",
     memetic},
    {"geometric", "Geometric", "Rows stay valid, and a child lies between its parents.",
     "Moraglio, Togelius and Lucas, 2006", geometric},
    {"blocks", "Blocks", "Boxes stay valid, and a child takes whole boxes from two of the best.",
     "BuschnicK, 2006", blocks, true},
    {"simple", "Simple",
     "No crossover. The fitter half is cloned, and each clone has one cell changed.",
     "Togelius, 2006", simple},
    {"climber", "Climber", "A hill-climber: one grid, which keeps any change that is no worse.",
     "Moraglio, Togelius and Lucas, 2006", climber},
    {"textbook", "Textbook",
     "The GA of a first course: generations, tournaments, an elite and a mutation rate per gene.",
     "", textbook, false, 3},
    {"annealing", "Annealing",
     "Not a GA, but a baseline: one grid, which takes a worse change ever less often.",
     "Kirkpatrick, Gelatt and Vecchi, 1983", annealing, false, 3},
}};

}  // namespace

Settings Preset::settings(int size, int revision) const {
  Settings settings = values(size, revision);
  settings.population = std::min(settings.population, largest_population(size));
  return settings;
}

std::span<const Preset> presets() { return kPresets; }

const Preset& default_preset() { return kPresets[1]; }

const Preset& watching_preset(int size) { return is_large(size) ? default_preset() : kPresets[0]; }

const Preset& coding_preset() { return kPresets[6]; }

Result<const Preset*> find_preset(std::string_view name) {
  std::vector<std::string> names;
  for (const Preset& preset : kPresets) {
    if (preset.name == name) return &preset;
    names.emplace_back(preset.name);
  }
  return Error{"preset must be " + list_in_words(names, "or") + ", not " + quote(name) + "."};
}

std::optional<Settings> with_more_logic(const Settings& settings, const Puzzle& puzzle) {
  if (settings.improves()) return std::nullopt;
  Settings more = settings;
  more.propagation = Propagation::locked;
  if (make_layout(puzzle, more).free_genes().size() <
      make_layout(puzzle, settings).free_genes().size())
    return more;

  const Settings hybrid = default_preset().settings(puzzle.size());
  if (!hybrid.repair) return std::nullopt;  // Local search is too slow for a whole population.
  more.encoding = hybrid.encoding;
  more.start = hybrid.start;
  more.crossover = hybrid.crossover;
  more.mutation = hybrid.mutation;
  more.repair = true;
  return more;
}

}  // namespace evodoku
