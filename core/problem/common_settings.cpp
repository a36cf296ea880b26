#include "problem/common_settings.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"

// Choices are listed in the order of their enum. Keys and names are in people's links and scripts:
// add to them, never rename them.

namespace evodoku {
namespace {

struct When {
  bool (*holds)(const Settings&);
  const char* words;

  operator Condition() const { return {holds, words}; }
};

bool selects(const Settings& s) {
  const bool focal_breeds = s.replacement == Replacement::parent ||
                            s.replacement == Replacement::crowding ||
                            s.replacement == Replacement::annealing;
  return !focal_breeds || (s.crossover != "none" && s.mate == Mate::selected);
}

constexpr When kTorus = {[](const Settings& s) { return s.structure == Structure::torus; },
                         "structure is torus"};
constexpr When kIslands = {[](const Settings& s) { return s.structure == Structure::islands; },
                           "structure is islands"};
constexpr When kMigrating = {
    [](const Settings& s) { return s.structure == Structure::islands && s.migration > 0; },
    "structure is islands and migration is above 0"};
constexpr When kElitist = {[](const Settings& s) { return s.replacement == Replacement::worst; },
                           "replacement is worst"};
constexpr When kGenerational = {
    [](const Settings& s) { return s.replacement == Replacement::generational; },
    "replacement is generational"};
constexpr When kOffspring = {[](const Settings& s) {
                               return s.replacement == Replacement::comma ||
                                      s.replacement == Replacement::plus;
                             },
                             "replacement is mu-lambda or mu-plus-lambda"};
constexpr When kAnnealing = {
    [](const Settings& s) { return s.replacement == Replacement::annealing; },
    "replacement is annealing"};
constexpr When kSelecting = {selects, "a parent is selected"};
constexpr When kTruncation = {
    [](const Settings& s) { return selects(s) && s.selection == Selection::truncation; },
    "selection is truncation"};
constexpr When kSharing = {
    [](const Settings& s) { return selects(s) && s.selection == Selection::sharing; },
    "selection is sharing"};
constexpr When kTournament = {[](const Settings& s) {
                                return selects(s) && (s.selection == Selection::sharing ||
                                                      s.selection == Selection::tournament);
                              },
                              "selection is tournament or sharing"};
constexpr When kCrossing = {[](const Settings& s) { return s.crossover != "none"; },
                            "there is a crossover"};
constexpr When kStalling = {[](const Settings& s) { return s.stall > 0; }, "stall is above 0"};

/// That the mutation is one whose rate is for each gene, or else one whose rate is for each child.
Condition mutates(const std::vector<Choice>& mutations, bool by_gene) {
  std::vector<std::string> names;
  for (const Choice& each : mutations) {
    if (each.by_gene) names.emplace_back(each.name);
  }
  const std::string listed = list_in_words(names, "or");
  return {[names, by_gene](const Settings& s) {
            return s.mutation != "none" && (std::ranges::count(names, s.mutation) > 0) == by_gene;
          },
          by_gene ? "mutation is " + listed
                  : "there is a mutation" + (names.empty() ? "" : " other than " + listed)};
}

std::vector<Setting> settings_of_breeding(const OwnSettings& own) {
  using enum SettingKind;
  const Condition by_gene = mutates(own.mutations, true);
  const Condition by_child = mutates(own.mutations, false);
  return {
      {.key = "population",
       .label = "Population",
       .help = "Individuals alive at once. More keep more variety, but each generation costs more. "
               "Of a large problem, fewer fit in memory.",
       .field = field<&Settings::population>(),
       .kind = count,
       .min = 1,
       .max = 50'000,
       .live = false,
       .main = true},
      {.key = "structure",
       .label = "Structure",
       .help = "Who can mate with whom. The fewer that can, the longer variety lasts.",
       .field = field<&Settings::structure>(),
       .choices = {{"pool", "Any individual can mate with any other."},
                   {"torus",
                    "Individuals live on a map whose edges wrap round, and mate with neighbours."},
                   {"islands", "Groups breed apart, and now and then their best migrate."}},
       .live = false,
       .main = true},
      {.key = "neighbours",
       .label = "Neighbours",
       .help =
           "How many of the nearest individuals can be a mate. More lets families spread faster.",
       .field = field<&Settings::neighbours>(),
       .choices = {{"4", "Those beside, above and below."},
                   {"8", "The diagonals too."},
                   {"12", "All within two steps."},
                   {"24", "A square of five by five."}},
       .when = kTorus},
      {.key = "islands",
       .label = "Islands",
       .help = "The groups into which the population is divided.",
       .field = field<&Settings::islands>(),
       .kind = count,
       .min = 2,
       .max = 64,
       .when = kIslands,
       .live = false},
      {.key = "migration",
       .label = "Migration",
       .help = "Generations between migrations, in which each island sends copies of its best to "
               "the next.",
       .field = field<&Settings::migration>(),
       .kind = count,
       .max = 10'000,
       .zero = "never",
       .when = kIslands},
      {.key = "migrants",
       .label = "Migrants",
       .help = "Individuals that each island sends. They stand in for as many children.",
       .field = field<&Settings::migrants>(),
       .kind = count,
       .min = 1,
       .max = 100,
       .when = kMigrating},
      {.key = "replacement",
       .label = "Replacement",
       .help = "Whose place a child takes.",
       .field = field<&Settings::replacement>(),
       .choices =
           {{"worst", "Children replace the worst individuals, however fit they are themselves."},
            {"parent", "Every individual has a child, which takes its place if it is no worse."},
            {"crowding",
             "Deterministic crowding: a child replaces the parent that it is more like, if "
             "it is no worse."},
            {"generational", "Children replace everyone but the elite."},
            {"steady-state",
             "Each generation is one child, or one on each island, which replaces "
             "the worst individual."},
            {"mu-lambda",
             "More children are born than can live. The best of them replace everyone."},
            {"annealing",
             "Every individual has a child, which takes its place if it is no worse, or "
             "by a chance that shrinks as the run cools."},
            {"mu-plus-lambda", "The best of the parents and their children together live on."}}},
      {.key = "survivors",
       .label = "Survivors",
       .help = "The share of best individuals that live on unchanged. Children replace the rest.",
       .field = field<&Settings::survivors>(),
       .kind = rate,
       .when = kElitist},
      {.key = "elite",
       .label = "Elite",
       .help = "How many of the best individuals live on unchanged.",
       .field = field<&Settings::elite>(),
       .kind = count,
       .max = 1000,
       .zero = "none",
       .when = kGenerational},
      {.key = "offspring",
       .label = "Offspring",
       .help = "Children in each generation: lambda, where the population is mu. Under mu-lambda "
               "it counts as at least that.",
       .field = field<&Settings::offspring>(),
       .kind = count,
       .min = 1,
       .max = 50'000,
       .when = kOffspring},
      {.key = "temperature",
       .label = "Temperature",
       .help = "At the start, a child that is worse by this many units has a 37% chance to win.",
       .field = field<&Settings::temperature>(),
       .kind = rate,
       .when = kAnnealing},
      {.key = "cooling",
       .label = "Cooling",
       .help = "Each generation multiplies the temperature by this. A restart heats it again.",
       .field = field<&Settings::cooling>(),
       .kind = rate,
       .when = kAnnealing},
      {.key = "selection",
       .label = "Selection",
       .help = "How parents are chosen.",
       .field = field<&Settings::selection>(),
       .choices = {{"truncation", "Only the best individuals breed, all equally often."},
                   {"tournament", "A few individuals are drawn and the best of them breeds."},
                   {"roulette", "An individual's chance grows with its lead over the worst."},
                   {"rank", "An individual's chance falls evenly from first place to last."},
                   {"random", "Every individual has the same chance."},
                   {"sharing",
                    "Fitness sharing: a tournament in which similar individuals must split their "
                    "fitness."},
                   {"sus",
                    "Stochastic universal sampling: roulette with one spin for a whole generation, "
                    "so that each gets nearly its due."},
                   {"script", "The script's select(scores) chooses."}},
       .when = kSelecting},
      {.key = "parents",
       .label = "Share that may breed",
       .help = "The share of best individuals that may breed. The fewer, the harder the selection.",
       .field = field<&Settings::parents>(),
       .kind = rate,
       .when = kTruncation},
      {.key = "tournament-size",
       .label = "Tournament size",
       .help =
           "Individuals drawn for each tournament. More favours the best more; 1 is pure chance.",
       .field = field<&Settings::tournament_size>(),
       .kind = count,
       .min = 1,
       .max = 32,
       .when = kTournament},
      {.key = "sharing-radius",
       .label = "Sharing radius",
       .help = "Individuals split their fitness if they are nearer than this share of the greatest "
               "distance.",
       .field = field<&Settings::sharing_radius>(),
       .kind = rate,
       .when = kSharing},
      {.key = "crossover",
       .label = "Crossover",
       .help = "How two parents are mixed into a child.",
       .field = field<&Settings::crossover>(),
       .choices = own.crossovers,
       .main = true},
      {.key = "crossover-rate",
       .label = "Crossover rate",
       .help = "The chance that a child has two parents. Otherwise it is a copy of one.",
       .field = field<&Settings::crossover_rate>(),
       .kind = rate,
       .when = kCrossing},
      {.key = "mate",
       .label = "Second parent",
       .help = "Where crossover gets its second parent.",
       .field = field<&Settings::mate>(),
       .choices = {{"selected", "It is selected from the population."},
                   {"random",
                    "A new random individual. A control: crossover becomes a large mutation."}},
       .when = kCrossing},
      {.key = "mutation",
       .label = "Mutation",
       .help = "The random change made to a child.",
       .field = field<&Settings::mutation>(),
       .choices = own.mutations},
      {.key = "mutation-rate",
       .label = "Mutation rate per child",
       .help = "The chance that a child is mutated at all. A textbook's rate, such as 0.01, is per "
               "gene: for that, choose a mutation that goes gene by gene.",
       .field = field<&Settings::mutation_rate>(),
       .kind = rate,
       .when = by_child,
       .main = true},
      {.key = "gene-rate",
       .label = "Mutation rate per gene",
       .help = "The chance for each gene of each child.",
       .field = field<&Settings::gene_rate>(),
       .kind = rate,
       .when = by_gene,
       .main = true},
  };
}

std::vector<Setting> last_settings(const OwnSettings& own) {
  using enum SettingKind;
  return {
      {.key = "learning",
       .label = "Learning",
       .help = "Whether a child passes on what repair and local search made of it.",
       .field = field<&Settings::learning>(),
       .choices = {{"inherited",
                    "The improved individual is the one that breeds, as Lamarck had it."},
                   {"not-inherited",
                    "The child keeps the fitness that it earned, but breeds as it was born: the "
                    "Baldwin effect."}},
       .when = {own.improves, "there is repair or local search"},
       .live = false},
      {.key = "stall",
       .label = "Patience",
       .help = "Generations with no better individual before the run counts as stalled.",
       .field = field<&Settings::stall>(),
       .kind = count,
       .max = 10'000'000,
       .zero = "endless"},
      {.key = "on-stall",
       .label = "When stalled",
       .help = "What a stalled run does.",
       .field = field<&Settings::on_stall>(),
       .choices = {{"stop", "Give up and keep the best individual."},
                   {"restart", "Begin again from a new random population."}},
       .when = kStalling},
      {.key = "max-evaluations",
       .label = "Budget",
       .help = "The run gives up after creating and evaluating this many individuals.",
       .field = field<&Settings::max_evaluations>(),
       .kind = count,
       .max = 1'000'000'000'000,
       .zero = "unlimited",
       .binds_loops = true},
      {.key = "max-generations",
       .label = "Generation limit",
       .help = "The run gives up after breeding this many generations.",
       .field = field<&Settings::max_generations>(),
       .kind = count,
       .max = 1'000'000'000,
       .zero = "none",
       .binds_loops = true},
  };
}

}  // namespace

std::vector<Setting> with_common_settings(const OwnSettings& own) {
  std::vector<Setting> rows = {
      {.key = "loop",
       .label = "Loop",
       .help = "Who runs the generations.",
       .field = field<&Settings::loop>(),
       .choices = {{"engine", "The engine, as the other settings say."},
                   {"script",
                    "The script's evolve(evaluate, report). Only the budget and the generation "
                    "limit apply to it."}},
       .live = false,
       .main = true,
       .for_scripts = true,
       .binds_loops = true}};
  for (const std::vector<Setting>& more :
       {own.first, settings_of_breeding(own), own.later, last_settings(own)})
    rows.insert(rows.end(), more.begin(), more.end());
  if (std::ranges::none_of(own.mutations, &Choice::by_gene))
    std::erase_if(rows, [](const Setting& each) { return each.key == "gene-rate"; });

  return rows;
}

bool weighs_fitness(const Settings& settings) {
  const Selection selection = settings.selection;
  return settings.replacement == Replacement::annealing ||
         (selects(settings) && (selection == Selection::roulette || selection == Selection::sus ||
                                selection == Selection::sharing));
}

}  // namespace evodoku
