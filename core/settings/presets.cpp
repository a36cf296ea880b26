#include "settings/presets.hpp"

#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace evodoku {
namespace {

// docs/algorithms.md says which values come from the sources and which are ours. To tune a
// preset, give the new values only to a new revision.

/// Up to 16x16 repair is the faster way to improve a child, and above it local search is.
Settings memetic(int size, int /*revision*/) {
  const bool large = size > 16;
  return {.encoding = Encoding::cells,
          .start = Start::candidates,
          .propagation = Propagation::locked,
          .population = 4,
          .survivors = Rate::percent(50),
          .parents = Rate::percent(50),
          .crossover = Crossover::whole_unit,
          .mutation = Mutation::candidate,
          .repair = !large,
          .local_search = large ? 25'000 : 0,
          .stall = 8,
          .on_stall = OnStall::restart,
          .max_evaluations = large ? 50'000U : 5'000'000U};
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

constexpr std::array<Preset, 5> kPresets = {{
    {"memetic", "Memetic",
     "The fast one: logic fixes what it can, and each child is improved before it competes.",
     memetic},
    {"geometric", "Geometric",
     "Moraglio, Togelius and Lucas, 2006: rows stay valid, and a child lies between its parents.",
     geometric},
    {"blocks", "Blocks",
     "BuschnicK, 2006: boxes stay valid, and a child takes whole boxes from two of the best.",
     blocks, true},
    {"simple", "Simple",
     "Togelius, 2006: no crossover. The fitter half is cloned, and each clone has one cell "
     "changed.",
     simple},
    {"climber", "Climber",
     "The paper's best hill-climber: one grid, which keeps any change that is no worse.", climber},
}};

}  // namespace

std::span<const Preset> presets() { return kPresets; }

const Preset& default_preset() { return kPresets[0]; }

Result<const Preset*> find_preset(std::string_view name) {
  std::vector<std::string> names;
  for (const Preset& preset : kPresets) {
    if (preset.name == name) return &preset;
    names.emplace_back(preset.name);
  }
  return Error{"preset must be " + list_in_words(names, "or") + ", not " + quote(name) + "."};
}

}  // namespace evodoku
