#include "lab/builtins.hpp"

#include <array>
#include <string>

#include "base/text.hpp"
#include "lab/plan_link.hpp"

namespace evodoku::lab {
namespace {

// evodoku generate --difficulty extreme --count 5
constexpr std::string_view kExtremePuzzles =
    "&puzzle=040010020000609004000500813000030980000906000089040000857003000400801000010060030"
    "::Extreme%201"
    "&puzzle=201000965050001004000000000005080000009476200000050600000000000600900010982000703"
    "::Extreme%202"
    "&puzzle=280040000065003020009050000308000000570209043000000905000070200040500380000020094"
    "::Extreme%203"
    "&puzzle=201070000000054070007003601000000280609000407072000000104900800050840000000030104"
    "::Extreme%204"
    "&puzzle=704800010008050000090104000000070190050000020081060000000605040000080900030009502"
    "::Extreme%205";

// Links name these, so they never change, and their presets have their first values.
// The paper's runs end only by stalling, so their budget is one that no run reaches.
constexpr std::array<Builtin, 16> kBuiltins = {{
    {"building-blocks",
     "When crossover wins",
     "Ten deceptive blocks, each with its bits side by side. What puts them together?",
     "The building-block hypothesis: crossover joins short groups of genes that are good together.",
     "problem=trap&size=50&block=5&linkage=tight&preset=textbook&stall=0&budget=100000"
     "&case=Two-point:&case=Uniform:crossover=uniform&case=Random%20mate:mate=random"
     "&case=No%20crossover:crossover=none",
     20,
     Topic::crossover,
     {.level = 0,
      .against = "No crossover",
      .subject = "Two-point",
      .answer = "A crossover that keeps blocks whole wins."}},
    {"linkage",
     "When crossover loses",
     "The same blocks, with their bits scattered. Is crossover still better than none?",
     "A cut between the bits of a block breaks it, and the pieces lead the wrong way.",
     "problem=trap&size=50&block=5&linkage=scattered&preset=textbook&stall=0&budget=100000"
     "&case=Two-point:&case=Uniform:crossover=uniform&case=No%20crossover:crossover=none",
     20,
     Topic::crossover,
     {.level = 0,
      .against = "Two-point",
      .subject = "No crossover",
      .answer = "A crossover that breaks blocks is worse than none."}},
    {"tours",
     "Which crossover for a tour?",
     "On 60 cities, should a child inherit places, order or roads?",
     "A tour is as long as its roads, and only edge and eax set out to keep them.",
     "problem=tsp&size=60&instance-seed=1&preset=textbook&population=200&stall=0&budget=30000"
     "&vary=crossover:none,pmx,order,cycle,edge,eax",
     10,
     Topic::crossover,
     {.level = 0,
      .against = "no crossover",
      .subject = "edge",
      .answer = "A crossover that passes on roads wins."}},
    {"setting",
     "Breeding a puzzle",
     "Which finds givens for a heart soonest: a GA, one climber or random search?",
     "Random givens seldom have one solution. Those that nearly do can be improved.",
     "problem=setter&pattern=heart&preset=cellular&budget=20000&case=GA:&case=No%20crossover:"
     "crossover=none"
     "&case=Climber:preset=climber&case=Random%20search:crossover=none,mutation=scramble",
     10,
     Topic::credit,
     {.level = 0,
      .against = "Random search",
      .subject = "GA",
      .answer = "Inheritance wins, with or without a population."}},
    {"population",
     "How large a population?",
     "With the same number of evaluations to spend, do few grids or many solve more?",
     "A small population gets more generations; a large one keeps its variety for longer.",
     "preset=textbook&max-generations=0&budget=200000&vary=population:10,50,200,1000,5000,20000",
     10,
     Topic::settings,
     {.level = 0}},
    {"mutation-rate",
     "How much mutation?",
     "From none to one gene in five: which rate solves most?",
     "With too little, the population runs out of ideas; with too much, it forgets what it found.",
     "preset=textbook&max-generations=0&budget=200000&vary=gene-rate:0,0.005,0.02,0.05,0.1,0.2",
     10,
     Topic::settings,
     {.level = 0}},
    {"selection",
     "How hard should selection press?",
     "From parents drawn at random to the best of twenty: which solves most?",
     "Strong selection climbs fast, and uses up the variety that it climbs with.",
     "preset=textbook&max-generations=0&budget=200000"
     "&case=Random:selection=random&case=Roulette:selection=roulette"
     "&case=Tournament%20of%202:tournament-size=2&case=Tournament%20of%203:"
     "&case=Tournament%20of%207:tournament-size=7&case=Tournament%20of%2020:tournament-size=20",
     10,
     Topic::settings,
     {.level = 0}},
    {"variety",
     "Keeping variety",
     "Which way of holding back the best family solves most, with no restarts?",
     "The 2006 works use none of these. Each case has the same operators and population.",
     "preset=cellular&on-stall=stop&budget=300000"
     "&case=One%20pool:structure=pool,replacement=worst"
     "&case=Torus:&case=Islands:structure=islands,replacement=worst"
     "&case=Crowding:structure=pool,replacement=crowding,selection=random"
     "&case=Fitness%20sharing:structure=pool,replacement=worst,survivors=0.02,selection=sharing,"
     "tournament-size=3",
     6,
     Topic::settings,
     {.level = 0, .against = "One pool", .answer = "Holding the best family back pays."},
     kExtremePuzzles,
     "#stall=0&on-stall=restart"},
    {"ablation",
     "What makes memetic fast?",
     "Take one part away at a time, on five extreme puzzles. Which is missed?",
     "No source makes a claim here: this tests Evodoku's own default preset.",
     "preset=memetic&budget=200000"
     "&case=Full%20preset:&case=No%20crossover:crossover=none&case=One%20grid:population=1"
     "&case=No%20repair:repair=off,local-search=0&case=No%20propagation:propagation=none"
     "&case=Random%20restarts:crossover=none,mutation=scramble",
     20,
     Topic::credit,
     {.level = 0,
      .subject = "Full preset",
      .answer = "Of the parts taken away, {} is missed most."},
     kExtremePuzzles},
    {"swap-space",
     "Crossover in swap space",
     "Which crossover works best when every row is a permutation?",
     "Moraglio, Togelius and Lucas found pmx, uniform-swap and multicycle far ahead, even with no "
     "mutation.",
     "preset=geometric&budget=5000000"
     "&vary=crossover:none,whole-unit,pmx,uniform-swap,one-cycle,multicycle"
     "&vary=mutation:none,swap,exp-swap",
     4,
     Topic::papers,
     {.level = 0}},
    {"hamming",
     "Crossover in Hamming space",
     "What if a free cell may hold any digit, and does the first generation matter?",
     "The paper found all of these weak: whole-unit did best, and uniform never improved on its "
     "first generation.",
     "preset=geometric&encoding=cells&crossover=uniform&mutation=point&budget=5000000"
     "&vary=start:digits,permutations&vary=crossover:none,uniform,two-point,whole-unit"
     "&vary=mutation:none,point,grid-swap,exp-point",
     2,
     Topic::papers,
     {.level = 0, .answer = "The first generation matters."}},
    {"climbers",
     "Hill-climbers",
     "How far does one grid get, with no population at all?",
     "In the paper, smart-square solved every easy puzzle and no other, grid-swap came second, and "
     "point solved none.",
     "preset=climber&budget=5000000"
     "&vary=mutation:point,exp-point,grid-swap,swap,exp-swap,smart-square"
     "&vary=start:digits,permutations",
     10,
     Topic::papers,
     {.level = 0}},
    {"truncation",
     "Does truncation get stuck?",
     "How much does the block GA depend on its selection and its mutation rate?",
     "BuschnicK blamed truncation selection for local optima, and found that much depends on the "
     "parameters.",
     "preset=blocks&budget=500000"
     "&case=Best%202%25:parents=0.02&case=Best%2010%25:&case=Best%2050%25:parents=0.5"
     "&case=Best%2010%25,%20restarts:stall=200,on-stall=restart"
     "&case=Tournament%20of%203:selection=tournament,tournament-size=3"
     "&case=Tournament%20of%2010:selection=tournament,tournament-size=10"
     "&vary=mutation-rate:0.25,0.5,1",
     5,
     Topic::papers,
     {.level = 0}},
    {"mutation-only",
     "Is mutation enough?",
     "Can copying the fitter grids and changing one cell solve a puzzle?",
     "Togelius wrote that it solves most if not all puzzles. In the later paper it solved none.",
     "preset=simple&budget=1000000"
     "&case=Stops%20when%20stalled:&case=Never%20stops:stall=0&case=Restarts:on-stall=restart"
     "&vary=population:50,500,5000",
     5,
     Topic::papers,
     {.level = 0,
      .against = "Stops when stalled",
      .answer = "Mutation alone does better if it is not stopped when it stalls."}},
    {"controls",
     "Is it really the geometry?",
     "Does crossover help by mixing two good parents, or is it only a large mutation?",
     "The paper credits geometric crossover, but runs none of these controls.",
     "preset=geometric&budget=5000000"
     "&case=Multicycle:&case=Order%20crossover:crossover=order&case=Random%20mate:mate=random"
     "&case=No%20crossover:crossover=none"
     "&case=Random%20search:crossover=none,mutation=scramble,mutation-rate=1",
     10,
     Topic::papers,
     {.level = 0,
      .against = "Random mate",
      .subject = "Multicycle",
      .answer = "Crossover is more than a large mutation: the second parent matters."},
     "",
     "#stall=0&budget=500000"},
    {"smart-square",
     "Smart-square with crossover",
     "Does the best mutation gain from a population and a crossover?",
     "The paper leaves this as future work.",
     "preset=geometric&encoding=cells&crossover=uniform&mutation=smart-square&budget=5000000"
     "&vary=crossover:none,uniform,two-point,whole-unit",
     10,
     Topic::papers,
     {.level = 0, .against = "no crossover", .answer = "It gains from a crossover."},
     "",
     "#stall=0&budget=500000"},
}};

}  // namespace

std::span<const Builtin> builtins() { return kBuiltins; }

Result<const Builtin*> find_builtin(std::string_view name) {
  std::vector<std::string> names;
  for (const Builtin& builtin : kBuiltins) {
    if (builtin.name == name) return &builtin;
    names.emplace_back(builtin.name);
  }
  return Error{"The built-in experiments are " + list_in_words(names) + ", not " + quote(name) +
               "."};
}

Plan plan_of(const Builtin& builtin, bool quick) {
  Plan plan = first_plan_of(builtin, quick);
  if (!builtin.amendment.empty()) amend_plan(plan, *parse_fragment(builtin.amendment));
  return plan;
}

Plan first_plan_of(const Builtin& builtin, bool quick) {
  Plan plan = default_plan();
  amend_plan(plan, *parse_fragment("#" + std::string(builtin.keys).append(builtin.instances)));
  plan.title = builtin.title;
  plan.runs = quick ? builtin.quick_runs : kFullRuns;
  return plan;
}

const Builtin* builtin_behind(const Plan& plan) {
  for (const Builtin& builtin : kBuiltins) {
    for (Plan reseeded : {plan_of(builtin, false), first_plan_of(builtin, false)}) {
      reseeded.title = plan.title;
      reseeded.runs = plan.runs;
      reseeded.seed = plan.seed;
      if (reseeded == plan) return &builtin;
    }
  }
  return nullptr;
}

const std::vector<Instance>& standard_puzzles() {
  // The first that `evodoku generate` gave at each difficulty. They are written out so that the
  // experiments outlive any change to the generator.
  const auto named = [](const char* name, const char* cells) {
    std::vector<Parameter> keys = {{"p", cells}};
    std::vector<std::string> ignored;
    return Instance{name, *read_problem(keys, ignored)};
  };
  static const std::vector<Instance> puzzles = {
      named("Easy 1",
            "6..3...57..76.28.3..3.54..1.9.2..56....5.3....45..6.3.1..83.2..8.64.79..52...9..8"),
      named("Easy 2",
            "97.8.3....32..7.868..26.37.6....154...........157....8.28.45..935.6..12....3.2.54"),
      named("Easy 3",
            "7.8..5614..4278.9....6.4...8.6...4....93.18....7...2.9...1.9....8.5679..9524..1.6"),
      named("Medium",
            "3....48.19...8.4....7..5.9...68.2..51.......95..9.17...5.6..9....3.1...72.95....6"),
      named("Hard",
            ".32.6..7.......2.91..9......9.72.18.5...8...2.27.15.4......8..13.4.......5..9.32.")};
  return puzzles;
}

Plan default_plan() {
  Plan plan = {.instances = standard_puzzles()};
  use_settings(plan, *plan.preset, plan.values_of(*plan.preset));
  return plan;
}

}  // namespace evodoku::lab
