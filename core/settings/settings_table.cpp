#include "settings/settings_table.hpp"

#include <algorithm>
#include <initializer_list>
#include <type_traits>

#include "base/text.hpp"
#include "genome/crossover.hpp"
#include "genome/mutation.hpp"

namespace evodoku {
namespace {

template <auto kMember>
Accessor field() {
  using Type = std::remove_reference_t<decltype(Settings{}.*kMember)>;
  if constexpr (std::is_same_v<Type, Rate>) {
    return {[](const Settings& s) -> std::uint64_t { return (s.*kMember).millionths; },
            [](Settings& s, std::uint64_t value) {
              s.*kMember = Rate{static_cast<std::uint32_t>(value)};
            }};
  } else {
    return {[](const Settings& s) { return static_cast<std::uint64_t>(s.*kMember); },
            [](Settings& s, std::uint64_t value) { s.*kMember = static_cast<Type>(value); }};
  }
}

template <typename Operator>
std::vector<Choice> choices_from(std::span<const Operator> operators,
                                 std::initializer_list<std::string_view> common) {
  std::vector<Choice> choices;
  for (const Operator& each : operators)
    choices.push_back(
        {each.name, each.help, each.fits, each.since, std::ranges::count(common, each.name) == 0});
  return choices;
}

constexpr Condition kCells = {[](const Settings& s) { return s.encoding == Encoding::cells; },
                              "encoding is cells"};
constexpr Condition kPermuting = {[](const Settings& s) { return s.encoding != Encoding::cells; },
                                  "encoding is rows or boxes"};
constexpr Condition kTorus = {[](const Settings& s) { return s.structure == Structure::torus; },
                              "structure is torus"};
constexpr Condition kIslands = {[](const Settings& s) { return s.structure == Structure::islands; },
                                "structure is islands"};
constexpr Condition kMigrating = {
    [](const Settings& s) { return kIslands.holds(s) && s.migration > 0; },
    "structure is islands and migration is above 0"};
constexpr Condition kElitist = {
    [](const Settings& s) { return s.replacement == Replacement::worst; }, "replacement is worst"};
constexpr Condition kGenerational = {
    [](const Settings& s) { return s.replacement == Replacement::generational; },
    "replacement is generational"};
constexpr Condition kComma = {[](const Settings& s) { return s.replacement == Replacement::comma; },
                              "replacement is mu-lambda"};
constexpr Condition kAnnealing = {
    [](const Settings& s) { return s.replacement == Replacement::annealing; },
    "replacement is annealing"};
constexpr Condition kSelecting = {
    [](const Settings& s) {
      const bool host_breeds = s.replacement == Replacement::parent ||
                               s.replacement == Replacement::crowding || kAnnealing.holds(s);
      return !host_breeds || (s.crossover != Crossover::none && s.mate == Mate::selected);
    },
    "a parent is selected"};
constexpr Condition kTruncation = {
    [](const Settings& s) { return kSelecting.holds(s) && s.selection == Selection::truncation; },
    "selection is truncation"};
constexpr Condition kSharing = {
    [](const Settings& s) { return kSelecting.holds(s) && s.selection == Selection::sharing; },
    "selection is sharing"};
constexpr Condition kTournament = {
    [](const Settings& s) {
      return kSharing.holds(s) || (kSelecting.holds(s) && s.selection == Selection::tournament);
    },
    "selection is tournament or sharing"};
constexpr Condition kWeighingScript = {
    [](const Settings& s) {
      return s.fitness == Measure::script &&
             (kAnnealing.holds(s) || kSharing.holds(s) ||
              (kSelecting.holds(s) && s.selection == Selection::roulette));
    },
    "a script's fitness meets roulette, sharing or annealing"};
constexpr Condition kCrossing = {[](const Settings& s) { return s.crossover != Crossover::none; },
                                 "there is a crossover"};
constexpr Condition kMutating = {
    [](const Settings& s) { return s.mutation != Mutation::none && !s.mutates_by_gene(); },
    "there is a mutation other than each-gene or adaptive"};
constexpr Condition kByGene = {[](const Settings& s) { return s.mutates_by_gene(); },
                               "mutation is each-gene or adaptive"};
constexpr Condition kImproving = {[](const Settings& s) { return s.improves(); },
                                  "there is repair or local search"};
constexpr Condition kStalling = {[](const Settings& s) { return s.stall > 0; }, "stall is above 0"};

// Choices are listed in the order of their enum. Keys and names are in people's links and scripts:
// add to them, never rename them.
std::vector<Setting> make_table() {
  using enum SettingKind;
  return {
      {.key = "encoding",
       .label = "Encoding",
       .help = "Which rule every grid obeys from birth, so that evolution need not find it.",
       .field = field<&Settings::encoding>(),
       .choices = {{"cells", "No rule is built in: a free cell can hold any digit."},
                   {"rows", "Every row always holds each digit once."},
                   {"boxes", "Every box always holds each digit once."}},
       .live = false},
      {.key = "fitness",
       .label = "Fitness",
       .help =
           "What makes one grid better than another. Only the rules decide whether it is solved.",
       .field = field<&Settings::fitness>(),
       .choices =
           {{"distinct",
             "The different digits in each row, column and box, less the faults against a "
             "variant's rules."},
            {"pairs", "The pairs of cells in each row, column and box that do not clash."},
            {"sums",
             "How near each row, column and box comes to the right sum, such as 45. It misleads."},
            {"script", "What the script's fitness(grid) returns."},
            {"units", "Like distinct, but blind to a variant's other rules. A control."}},
       .live = false,
       .since = 3},
      {.key = "fitness-unit",
       .label = "Unit of fitness",
       .help = "What roulette, sharing and annealing count as one point of a script's fitness.",
       .field = field<&Settings::fitness_unit>(),
       .choices = {{"step",
                    "The smallest difference in fitness so far. Any scale then works alike."},
                   {"1", "The number 1, whatever the scale of the fitness."}},
       .when = kWeighingScript,
       .since = 4,
       .formerly = static_cast<std::uint64_t>(FitnessUnit::one)},
      {.key = "creation",
       .label = "Creation",
       .help = "Who makes the grids of the first generation.",
       .field = field<&Settings::creation>(),
       .choices = {{"random", "The engine, at random."},
                   {"script", "The script's create(givens)."}},
       .live = false,
       .since = 3},
      {.key = "start",
       .label = "First generation",
       .help = "How the free cells of a random grid are filled.",
       .field = field<&Settings::start>(),
       .choices = {{"digits", "Any digit in any free cell."},
                   {"permutations", "Each row starts with each digit once."},
                   {"candidates", "Only digits that no fixed cell rules out."}},
       .when = kCells,
       .live = false},
      {.key = "deal",
       .label = "First deal",
       .help = "How a random grid's rows or boxes get their missing digits.",
       .field = field<&Settings::deal>(),
       .choices = {{"any", "In any order."},
                   {"candidates", "In an order in which no digit clashes with a given."}},
       .when = kPermuting,
       .live = false,
       .since = 2},
      {.key = "propagation",
       .label = "Logic",
       .help = "Propagation of the rules fixes cells before evolution begins. It never guesses.",
       .field = field<&Settings::propagation>(),
       .choices =
           {{"none",
             "Evolution gets the puzzle as it is. The mutation smart-square needs naked-singles, "
             "and brings it."},
            {"naked-singles", "A cell with one candidate left is fixed."},
            {"singles", "So is a digit with one place left in a row, column or box."},
            {"locked",
             "Singles, and a digit that a box confines to one line leaves the rest of that line."}},
       .live = false},
      {.key = "population",
       .label = "Population",
       .help = "Grids alive at once. More keep more variety, but each generation costs more. "
               "Above 12x12 fewer fit in memory.",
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
       .choices = {{"pool", "Any grid can mate with any other."},
                   {"torus",
                    "Grids live on a map whose edges wrap round, and mate with neighbours."},
                   {"islands", "Groups breed apart, and now and then their best migrate."}},
       .live = false,
       .main = true,
       .since = 2},
      {.key = "neighbours",
       .label = "Neighbours",
       .help = "How many of the nearest grids can be a mate. More lets families spread faster.",
       .field = field<&Settings::neighbours>(),
       .choices = {{"4", "Those beside, above and below."},
                   {"8", "The diagonals too."},
                   {"12", "All within two steps."},
                   {"24", "A square of five by five."}},
       .when = kTorus,
       .since = 2},
      {.key = "islands",
       .label = "Islands",
       .help = "The groups into which the population is divided.",
       .field = field<&Settings::islands>(),
       .kind = count,
       .min = 2,
       .max = 64,
       .when = kIslands,
       .live = false,
       .since = 2},
      {.key = "migration",
       .label = "Migration",
       .help = "Generations between migrations, in which each island sends copies of its best to "
               "the next.",
       .field = field<&Settings::migration>(),
       .kind = count,
       .max = 10'000,
       .zero = "never",
       .when = kIslands,
       .since = 2},
      {.key = "migrants",
       .label = "Migrants",
       .help = "Grids that each island sends. They stand in for as many children.",
       .field = field<&Settings::migrants>(),
       .kind = count,
       .min = 1,
       .max = 100,
       .when = kMigrating,
       .since = 2},
      {.key = "replacement",
       .label = "Replacement",
       .help = "Whose place a child takes.",
       .field = field<&Settings::replacement>(),
       .choices = {{"worst", "Children replace the worst grids, however fit they are themselves."},
                   {"parent", "Every grid has a child, which takes its place if it is no worse."},
                   {"crowding",
                    "Deterministic crowding: a child replaces the parent that it is more like, if "
                    "it is no worse."},
                   {.name = "generational",
                    .help = "Children replace everyone but the elite.",
                    .since = 3},
                   {.name = "steady-state",
                    .help = "Each generation is one child, or one on each island, which replaces "
                            "the worst grid.",
                    .since = 3},
                   {.name = "mu-lambda",
                    .help =
                        "More children are born than can live. The best of them replace everyone.",
                    .since = 3},
                   {.name = "annealing",
                    .help = "Every grid has a child, which takes its place if it is no worse, or "
                            "by a chance that shrinks as the run cools.",
                    .since = 3}},
       .since = 2},
      {.key = "survivors",
       .label = "Survivors",
       .help = "The share of best grids that live on unchanged. Children replace the rest.",
       .field = field<&Settings::survivors>(),
       .kind = rate,
       .when = kElitist},
      {.key = "elite",
       .label = "Elite",
       .help = "How many of the best grids live on unchanged.",
       .field = field<&Settings::elite>(),
       .kind = count,
       .max = 1000,
       .zero = "none",
       .when = kGenerational,
       .since = 3},
      {.key = "offspring",
       .label = "Offspring",
       .help = "Children in each generation: lambda, where the population is mu. It counts as at "
               "least that.",
       .field = field<&Settings::offspring>(),
       .kind = count,
       .min = 1,
       .max = 50'000,
       .when = kComma,
       .since = 3},
      {.key = "temperature",
       .label = "Temperature",
       .help = "At the start, a child that is worse by this many points has a 37% chance to win.",
       .field = field<&Settings::temperature>(),
       .kind = rate,
       .when = kAnnealing,
       .since = 3},
      {.key = "cooling",
       .label = "Cooling",
       .help = "Each generation multiplies the temperature by this. A restart heats it again.",
       .field = field<&Settings::cooling>(),
       .kind = rate,
       .when = kAnnealing,
       .since = 3},
      {.key = "selection",
       .label = "Selection",
       .help = "How parents are chosen.",
       .field = field<&Settings::selection>(),
       .choices =
           {{"truncation", "Only the best grids breed, all equally often."},
            {"tournament", "A few grids are drawn and the best of them breeds."},
            {"roulette", "A grid's chance grows with its lead over the worst."},
            {"rank", "A grid's chance falls evenly from first place to last."},
            {.name = "random", .help = "Every grid has the same chance.", .since = 2},
            {.name = "sharing",
             .help =
                 "Fitness sharing: a tournament in which similar grids must split their fitness.",
             .since = 2},
            {.name = "script", .help = "The script's select(scores) chooses.", .since = 3}},
       .when = kSelecting},
      {.key = "parents",
       .label = "Share that may breed",
       .help = "The share of best grids that may breed. The fewer, the harder the selection.",
       .field = field<&Settings::parents>(),
       .kind = rate,
       .when = kTruncation},
      {.key = "tournament-size",
       .label = "Tournament size",
       .help = "Grids drawn for each tournament. More favours the best more; 1 is pure chance.",
       .field = field<&Settings::tournament_size>(),
       .kind = count,
       .min = 1,
       .max = 32,
       .when = kTournament},
      {.key = "sharing-radius",
       .label = "Sharing radius",
       .help =
           "Grids split their fitness if they differ in less than this share of the free cells.",
       .field = field<&Settings::sharing_radius>(),
       .kind = rate,
       .when = kSharing,
       .since = 2},
      {.key = "crossover",
       .label = "Crossover",
       .help = "How two parents are mixed into a child.",
       .field = field<&Settings::crossover>(),
       .choices = choices_from(crossover_operators(), {"none", "uniform", "whole-unit", "one-point",
                                                       "multicycle", "script"}),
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
                   {"random", "A new random grid. A control: crossover becomes a large mutation."}},
       .when = kCrossing},
      {.key = "mutation",
       .label = "Mutation",
       .help = "The random change made to a child.",
       .field = field<&Settings::mutation>(),
       .choices = choices_from(mutation_operators(),
                               {"none", "point", "swap", "candidate-swap", "each-gene", "script"})},
      {.key = "mutation-rate",
       .label = "Mutation rate per child",
       .help = "The chance that a child is mutated at all. A textbook's rate, such as 0.01, is per "
               "gene: for that, choose the mutation each-gene.",
       .field = field<&Settings::mutation_rate>(),
       .kind = rate,
       .when = kMutating,
       .main = true},
      {.key = "gene-rate",
       .label = "Mutation rate per gene",
       .help = "The chance for each free cell of each child. With adaptive, it is where the rates "
               "start.",
       .field = field<&Settings::gene_rate>(),
       .kind = rate,
       .when = kByGene,
       .main = true,
       .since = 3},
      {.key = "repair",
       .label = "Repair",
       .help = "Improves each child by logic, in one pass that never goes back.",
       .field = field<&Settings::repair>(),
       .choices = {{"off", "A child is judged as it was born."},
                   {"on",
                    "Its digits are kept one by one, with all that they force, up to the first "
                    "dead end."}},
       .when = kCells},
      {.key = "local-search",
       .label = "Local search",
       .help = "Moves that each child gets before it is judged. A move puts a missing digit where "
               "it hurts least.",
       .field = field<&Settings::local_search>(),
       .kind = count,
       .max = 10'000'000,
       .zero = "off",
       .when = kCells},
      {.key = "learning",
       .label = "Learning",
       .help = "Whether a child passes on what repair and local search made of it.",
       .field = field<&Settings::learning>(),
       .choices = {{"inherited", "The improved grid is the one that breeds, as Lamarck had it."},
                   {"not-inherited",
                    "The child keeps the fitness that it earned, but breeds as it was born: the "
                    "Baldwin effect."}},
       .when = kImproving,
       .live = false,
       .since = 3},
      {.key = "stall",
       .label = "Patience",
       .help = "Generations with no better grid before the run counts as stalled.",
       .field = field<&Settings::stall>(),
       .kind = count,
       .max = 10'000'000,
       .zero = "endless"},
      {.key = "on-stall",
       .label = "When stalled",
       .help = "What a stalled run does.",
       .field = field<&Settings::on_stall>(),
       .choices = {{"stop", "Give up and keep the best grid."},
                   {"restart", "Begin again from a new random population."}},
       .when = kStalling},
      {.key = "max-evaluations",
       .label = "Budget",
       .help = "The run gives up after creating and scoring this many grids.",
       .field = field<&Settings::max_evaluations>(),
       .kind = count,
       .max = 1'000'000'000'000,
       .zero = "no limit"},
      {.key = "max-generations",
       .label = "Generation limit",
       .help = "The run gives up after breeding this many generations.",
       .field = field<&Settings::max_generations>(),
       .kind = count,
       .max = 1'000'000'000,
       .zero = "no limit",
       .since = 3},
  };
}

}  // namespace

std::span<const Setting> settings_table() {
  static const std::vector<Setting> table = make_table();
  return table;
}

Result<const Setting*> find_setting(std::string_view key) {
  std::string hint;
  for (const Setting& setting : settings_table()) {
    if (setting.key == key) return &setting;
    if (is_near_miss(key, setting.key)) hint = " Did you mean " + std::string(setting.key) + "?";
  }
  return Error{"There is no setting called " + quote(key) + "." + hint};
}

}  // namespace evodoku
