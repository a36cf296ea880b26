#include "encodings/presets.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace evodoku {

SettingsTable standard_table(OwnSettings own) {
  own.crossovers.push_back({"script", "The script's crossover(a, b) makes the child."});
  own.mutations.push_back({"script", "The script's mutate(genome) changes the child."});
  own.first.push_back({.key = "fitness",
                       .label = "Fitness",
                       .help = "What makes one individual better than another. Only the objective "
                               "decides whether the target is reached.",
                       .field = field<&Settings::fitness>(),
                       .choices = {{"objective", "The problem's objective, less any penalty."},
                                   {"script", "What the script's fitness(genome) returns."}},
                       .live = false,
                       .for_scripts = true});
  own.first.push_back(
      {.key = "creation",
       .label = "Creation",
       .help = "Who makes the first generation.",
       .field = field<&Settings::creation>(),
       .choices = {{"random", "The engine, at random."}, {"script", "The script's create()."}},
       .live = false,
       .for_scripts = true});
  std::vector<Setting> rows = with_common_settings(own);
  if (std::ranges::count(rows, "bit-rate", &Setting::key) > 0) {
    std::ranges::find(rows, "gene-rate", &Setting::key)->when = {
        [](const Settings& s) { return s.mutation == "gaussian" || s.mutation == "polynomial"; },
        "mutation is gaussian or polynomial (for flip, set bit-rate)"};
  }
  return {
      std::move(rows),
      {{"textbook", "Textbook", "The GA of a first course: generations, tournaments and an elite."},
       {"cellular", "Cellular",
        "Individuals live on a map and mate with their neighbours, which keeps variety."},
       {"memetic", "Memetic",
        "The fast one: each child is improved by local search before it competes."},
       {"climber", "Climber",
        "A hill-climber: one individual, which keeps any change that is no worse."},
       {"annealing", "Annealing",
        "Not a GA, but a baseline: one individual, which takes a worse change ever less often.",
        "Kirkpatrick, Gelatt and Vecchi, 1983"}},
      {.fitness = "objective"}};
}

void allow_moves(Settings& settings, int moves, int nanoseconds_each) {
  settings.local_search = moves;
  // In whole hundreds, since people read it.
  settings.max_evaluations = 100 * std::clamp(50'000'000 / moves / nanoseconds_each, 2, 10'000);
}

Settings standard_preset(std::string_view name, int length, std::string_view crossover,
                         std::string_view mutation, bool has_target) {
  Settings settings = {.fitness = "objective",
                       .selection = Selection::tournament,
                       .tournament_size = 2,
                       .crossover = crossover,
                       .mutation = mutation,
                       .gene_rate = {Rate::kOne / static_cast<std::uint32_t>(std::max(2, length))},
                       .stall = std::max(100, length),
                       .max_evaluations = 5'000'000};
  if (name == "textbook") {
    settings.replacement = Replacement::generational;
    settings.tournament_size = 3;
    settings.crossover_rate = Rate::percent(90);
    settings.mutation_rate = Rate::percent(30);
  } else if (name == "cellular") {
    settings.population = 400;
    settings.structure = Structure::torus;
    settings.replacement = Replacement::parent;
    settings.mutation_rate = Rate::percent(50);
  } else if (name == "memetic") {
    settings.population = 20;
    allow_moves(settings, std::max(100, 4 * length), 100 + length / 12);
    settings.stall = 30;
    settings.on_stall = has_target ? OnStall::restart : OnStall::stop;
  } else {
    settings.population = 1;
    settings.selection = Selection::truncation;
    settings.crossover = "none";
    settings.survivors = Rate::percent(100);
    settings.stall = std::max(20'000, 100 * length);
  }
  if (name == "annealing") {
    settings.replacement = Replacement::annealing;
    settings.cooling = {Rate::kOne - std::max<std::uint32_t>(1, Rate::kOne / settings.stall * 4)};
  }
  return settings;
}

}  // namespace evodoku
