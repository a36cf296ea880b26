#include "grids/settings.hpp"

#include <cstdint>
#include <vector>

#include "grids/presets.hpp"
#include "problem/common_settings.hpp"
#include "solving/crossover.hpp"
#include "solving/mutation.hpp"

// Keys and names are in people's links and scripts: add to them, never rename them.

namespace evodoku {
namespace {

std::vector<Choice> choices_of(const auto& operators) {
  std::vector<Choice> choices;
  choices.reserve(operators.size());
  for (const auto& each : operators) choices.push_back(each.choice);
  return choices;
}

OwnSettings settings_of_grids() {
  using enum SettingKind;
  const Condition cells = {[](const Settings& s) { return s.encoding == "cells"; },
                           "encoding is cells"};
  const Condition permuting = {[](const Settings& s) { return s.encoding != "cells"; },
                               "encoding is rows or boxes"};
  const Condition weighing_script = {
      [](const Settings& s) { return s.fitness == "script" && weighs_fitness(s); },
      "a script's fitness meets roulette, sus, sharing or annealing"};
  return {
      .first =
          {
              {.key = "encoding",
               .label = "Encoding",
               .help =
                   "Which rule every grid obeys from birth, so that evolution need not find it.",
               .field = field<&Settings::encoding>(),
               .choices = {{"cells", "No rule is built in: a free cell can hold any digit."},
                           {"rows", "Every row always holds each digit once."},
                           {"boxes", "Every box always holds each digit once."}},
               .live = false},
              {.key = "fitness",
               .label = "Fitness",
               .help = "What makes one grid better than another. Only the rules decide whether it "
                       "is solved.",
               .field = field<&Settings::fitness>(),
               .choices =
                   {{"distinct",
                     "The different digits in each row, column and box, less the faults against a "
                     "variant's rules."},
                    {"pairs", "The pairs of cells in each row, column and box that do not clash."},
                    {"sums",
                     "How near each row, column and box comes to the right sum, such as 45. It "
                     "misleads."},
                    {"script", "What the script's fitness(grid) returns."},
                    {"units", "Like distinct, but blind to a variant's other rules. A control."}},
               .live = false},
              {.key = "fitness-unit",
               .label = "Unit of fitness",
               .help =
                   "What roulette, sharing and annealing count as one point of a script's fitness.",
               .field = field<&Settings::fitness_unit>(),
               .choices =
                   {{"step",
                     "The smallest difference in fitness so far. Any scale then works alike."},
                    {"1", "The number 1, whatever the scale of the fitness."}},
               .when = weighing_script},
              {.key = "creation",
               .label = "Creation",
               .help = "Who makes the grids of the first generation.",
               .field = field<&Settings::creation>(),
               .choices = {{"random", "The engine, at random."},
                           {"script", "The script's create(givens)."}},
               .live = false},
              {.key = "start",
               .label = "First generation",
               .help = "How the free cells of a random grid are filled.",
               .field = own_field<kStart>(),
               .choices = {{"digits", "Any digit in any free cell."},
                           {"permutations", "Each row starts with each digit once."},
                           {"candidates", "Only digits that no fixed cell rules out."}},
               .when = cells,
               .live = false},
              {.key = "deal",
               .label = "First deal",
               .help = "How a random grid's rows or boxes get their missing digits.",
               .field = own_field<kDeal>(),
               .choices = {{"any", "In any order."},
                           {"candidates", "In an order in which no digit clashes with a given."}},
               .when = permuting,
               .live = false},
              {.key = "propagation",
               .label = "Logic",
               .help = "Propagation of the rules fixes cells before evolution begins. It never "
                       "guesses.",
               .field = own_field<kPropagation>(),
               .choices = {{"none",
                            "Evolution gets the puzzle as it is. The mutation smart-square needs "
                            "naked-singles, "
                            "and brings it."},
                           {"naked-singles", "A cell with one candidate left is fixed."},
                           {"singles",
                            "So is a digit with one place left in a row, column or box."},
                           {"locked",
                            "Singles, and a digit that a box confines to one line leaves the rest "
                            "of that line."}},
               .live = false,
               .implied =
                   [](const Settings& s) { return static_cast<std::uint64_t>(propagation_of(s)); },
               .implied_because = "mutation smart-square fixes every cell that has one candidate, "
                                  "so the logic is naked-singles at least."},
          },
      .crossovers = choices_of(crossover_operators()),
      .mutations = choices_of(mutation_operators()),
      .later =
          {
              {.key = "repair",
               .label = "Repair",
               .help = "Improves each child by logic, in one pass that never goes back.",
               .field = field<&Settings::repair>(),
               .choices =
                   {{"off", "A child is judged as it was born."},
                    {"on",
                     "Its digits are kept one by one, with all that they force, up to the first "
                     "dead end."}},
               .when = cells},
              {.key = "local-search",
               .label = "Local search",
               .help = "Moves that each child gets before it is judged. A move puts a missing "
                       "digit where "
                       "it hurts least.",
               .field = field<&Settings::local_search>(),
               .kind = count,
               .max = 10'000'000,
               .zero = "off",
               .when = cells},
          },
      .improves = improves_grids};
}

}  // namespace

const SettingsTable& sudoku_table() {
  static const SettingsTable table = {
      with_common_settings(settings_of_grids()),
      sudoku_presets(),
      {.encoding = "rows", .fitness = "distinct"},
      [](const Settings& s) { return static_cast<int>(propagation_of(s)); }};
  return table;
}

}  // namespace evodoku
