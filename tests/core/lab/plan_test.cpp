#include "base/packing.hpp"
#include "base/text.hpp"
#include "exact/solver.hpp"
#include "lab/builtins.hpp"
#include "lab/doubts.hpp"
#include "lab/paper.hpp"
#include "lab/plan_words.hpp"
#include "lab/plans.hpp"
#include "lab/record.hpp"
#include "lab/suggestions.hpp"
#include "problem/script_keys.hpp"

namespace evodoku::test {
namespace {

std::string refusal(const std::string& keys) { return error_of(lab::check_plan(plan_from(keys))); }

std::string values_of(std::string_view key, std::string_view text) {
  const Result<lab::Factor> factor = lab::parse_factor(sudoku_table(), key, text);
  return factor ? lab::values_text(*factor) : factor.error().message;
}

}  // namespace

TEST_CASE("configurations are the cases crossed with the factors") {
  const auto all = lab::configurations_of(plan_from(
      "preset=geometric&budget=99&case=Few:population=10&case=Theirs:preset=blocks,parents=0.2"
      "&vary=crossover:none,pmx&vary=mutation-rate:0.1,1"));
  REQUIRE(all.size() == 8);
  CHECK(all[0].name == "Few, no crossover, mutation-rate 0.1");
  CHECK(all[0].settings.population == 10);
  CHECK(all[0].settings.encoding == "rows");
  CHECK(all[7].name == "Theirs, pmx, mutation-rate 1");
  RunSpec expected =
      spec_for(puzzle_from(kEasy), "blocks",
               {{"parents", "0.2"}, {"crossover", "pmx"}, {"max-evaluations", "99"}});
  CHECK(all[7].settings == expected.settings);
  CHECK(all[7].preset == expected.preset);
}

TEST_CASE("values are listed or swept") {
  CHECK(values_of("population", " 50, 10,50,") == "50,10");
  CHECK(values_of("population", "2..11/4,100") == "2,6,10,100");
  CHECK(values_of("mutation-rate", "0..1/0.25") == "0,0.25,0.5,0.75,1");
  CHECK_THAT(values_of("population", "1..5000/1"),
             ContainsSubstring("5,000 values; the limit is 50"));
  CHECK_THAT(values_of("population", "9..1/1"), ContainsSubstring("A sweep goes up"));
  CHECK_THAT(values_of("population", "1..9"), ContainsSubstring("A sweep goes up"));
  CHECK_THAT(values_of("population", "0"), ContainsSubstring("from 1 to 50,000"));
  CHECK_THAT(values_of("crosover", "pmx"), ContainsSubstring("Did you mean crossover?"));
  CHECK_THAT(values_of("max-evaluations", "5"), ContainsSubstring("set budget"));
}

TEST_CASE("a plan survives its link, whatever its names hold") {
  lab::Plan plan = plan_from(
      "preset=blocks&selection=rank&vary=preset:simple,memetic&vary=stall:0,5&runs=3&seed=9&budget="
      "77");
  plan.title = lab::clean_name("a&b=c #1 100% \u00E9.");
  for (int twice = 0; twice < 2; ++twice) {
    lab::add_case(plan, {"x:y, \"z\"\n\xFF", nullptr, {assignment("population", "3")}});
    lab::add_instance(plan, std::string(54, 'n') + "\u20AC:", puzzle_from(kHard));
  }
  CHECK(plan.cases[2].name != plan.cases[3].name);
  CHECK(plan.instances[5].name != plan.instances[6].name);

  std::vector<std::string> warnings;
  const Result<lab::PlanLink> link =
      lab::parse_plan_link("https://example.org/" + lab::write_plan_link(plan, true), warnings);
  REQUIRE(link);
  CHECK(warnings.empty());
  CHECK(link->run);
  CHECK(link->plan == plan);
}

TEST_CASE("a plan's link leaves nothing to a preset") {
  const lab::Plan plan = plan_from("preset=blocks&vary=preset:simple");
  std::string link = lab::write_plan_link(plan, false);
  CHECK_THAT(link, ContainsSubstring("&engine=4&"));
  link.replace(link.find("=blocks"), 7, "=memetic");
  link.replace(link.find("%3dsimple"), 9, "%3dclimber");
  const lab::Plan altered = plan_from(link.substr(link.find("preset=")));
  CHECK(altered.settings == plan.settings);
  CHECK(altered.cases[0].changes == plan.cases[0].changes);
}

TEST_CASE("a damaged link loads what it can") {
  std::vector<std::string> warnings;
  const Result<lab::PlanLink> link = lab::parse_plan_link(
      "#v=9&view=lab&engine=999&runs=4&seed=x&colour=red&vary=mutation:swap&vary=crossover:pmz&"
      "case=o=ps" +
          two_puzzles() + "&puzzle=1234",
      warnings);
  REQUIRE(link);
  CHECK(link->plan.runs == 4);
  CHECK(link->plan.factors.size() == 1);
  CHECK(link->plan.instances.size() == 2);
  const std::string all = list_in_words(warnings);
  for (const char* const cause : {"newer version", "revision 999", "seed must", "\"colour\"",
                                  "\"pmz\"", "\"o=ps\"", "\"1234\""})
    CHECK_THAT(all, ContainsSubstring(cause));
  CHECK_THAT(error_of(lab::parse_plan_link("#v=1&p=" + std::string(kEasy), warnings)),
             ContainsSubstring("not an experiment"));
}

TEST_CASE("a link cut off anywhere gives a plan that runs or is refused") {
  const std::string link =
      lab::write_plan_link(lab::plan_of(**lab::find_builtin("truncation"), true), true);
  for (std::size_t length = link.find("&engine"); length < link.size(); ++length) {
    std::vector<std::string> warnings;
    const Result<lab::PlanLink> parsed = lab::parse_plan_link(link.substr(0, length), warnings);
    REQUIRE(parsed);
    if (length > link.find("&title") && length < link.find("&budget"))
      REQUIRE_FALSE(warnings.empty());
    const Result<lab::Experiment> experiment = lab::Experiment::make(parsed->plan);
    REQUIRE((experiment ? experiment->trial_count() > 0 : !experiment.error().message.empty()));
  }
}

TEST_CASE("a plan that cannot run is refused with the cause") {
  CHECK_THAT(refusal("vary=population:1..20/1&runs=600"),
             ContainsSubstring("= 60,000 runs; the limit is 50,000 runs"));
  CHECK_THAT(refusal("runs=1000000000"), ContainsSubstring("5,000,000,000 runs"));
  CHECK_THAT(refusal("runs=1001"),
             ContainsSubstring("5,005 runs of each configuration; the limit is 5,000"));
  CHECK_THAT(refusal("vary=population:1..50/1&vary=stall:1..50/1"),
             ContainsSubstring("2,500 configurations; the limit is 200"));
  CHECK_THAT(refusal("vary=stall:1&vary=stall:2"), ContainsSubstring("stall is varied twice"));
  CHECK_THAT(refusal("vary=crossover:none,pmx"),
             ContainsSubstring("In \"pmx\", crossover pmx does not fit"));
  CHECK_THAT(refusal("puzzle=1000000000000000" + two_puzzles()),
             ContainsSubstring("differ in size"));
  CHECK_THAT(refusal("seed=9007199254740991"), ContainsSubstring("seeds would pass"));
  CHECK_THAT(lab::idle_settings(plan_from("vary=preset:blocks,simple&population=20")).at(0),
             ContainsSubstring("No configuration uses population 20"));
  CHECK_THAT(lab::idle_settings(plan_from("tournament-size=9")).at(0),
             ContainsSubstring("unless selection is tournament"));
  CHECK(lab::idle_settings(plan_from("vary=tournament-size:2,3")).size() == 1);
}

TEST_CASE("a preset takes its values for the size of the puzzles") {
  const std::string large = "puzzle=" + std::string(625, '0');
  CHECK(plan_from(large).settings.local_search > 0);
  CHECK(plan_from("preset=memetic&" + large).settings.local_search > 0);
}

TEST_CASE("every suggested factor can be run") {
  for (const Preset& preset : sudoku_table().presets) {
    for (const Setting& setting : sudoku_table()) {
      if (!lab::is_plannable(setting)) continue;
      lab::Plan plan = plan_from("preset=" + std::string(preset.name));
      plan.factors = {lab::suggested_factor(setting, plan)};
      CHECK(error_of(lab::check_plan(plan)) == "no error");
      plan.settings.encoding = "boxes";
      lab::refit_factors(plan);
      CHECK(error_of(lab::check_plan(plan)) == "no error");
    }
  }
}

TEST_CASE("any preset can be added to any suggested plan") {
  for (const Preset& base : sudoku_table().presets) {
    for (const char* const key : {"crossover", "mutation", "encoding", "structure", "population"}) {
      for (const Preset& rival : sudoku_table().presets) {
        CAPTURE(base.name, key, rival.name);
        lab::Plan plan = plan_from("preset=" + std::string(base.name));
        plan.factors = {lab::suggested_factor(sudoku_table()[key], plan)};
        const std::vector<lab::Factor> before = plan.factors;
        const bool silent = lab::add_rival(plan, lab::whole_case(sudoku_table(), "Rival", rival,
                                                                 plan.values_of(rival)))
                                .empty();
        CHECK(error_of(lab::check_plan(plan)) == "no error");
        CHECK(silent == (plan.factors == before));
      }
    }
  }
}

TEST_CASE("random search is the same search whatever it is added to") {
  for (const Preset& base : sudoku_table().presets) {
    CAPTURE(base.name);
    lab::Plan plan = plan_from("runs=1&budget=300&preset=" + std::string(base.name));
    plan.factors = {*lab::parse_factor(sudoku_table(), "mutation", "none,swap"),
                    *lab::parse_factor(sudoku_table(), "propagation", "none,locked")};
    CHECK(lab::add_rival(plan, lab::random_search(sudoku_table())).empty());
    const lab::Experiment experiment = experiment_from(lab::write_plan_link(plan, false).substr(1));
    REQUIRE(experiment.configuration_count() == 5);
    CHECK(experiment.configurations()[4].name == "Random search");
    const lab::Trial trial = run_trial(experiment, 4);
    CHECK(trial.evaluations == trial.work);
    CHECK(trial.score() < 225);
    const lab::HeatMap map = lab::heat_map(experiment, lab::analyse(experiment));
    CHECK(map.cells.size() == map.rows.size() * map.columns.size());
  }
}

TEST_CASE("each configuration has its own code, and a script is called one") {
  const auto run_with = [](std::string_view source) {
    RunSpec run = spec_for(puzzle_from(kHard), "textbook");
    run.script = Script(source);
    run.settings.mutation = "script";
    return run;
  };
  const RunSpec old = run_with("def mutate(grid, free):\n    pass\n");
  const RunSpec now = run_with("def mutate(grid, free):\n    return None\n");
  lab::Plan plan = lab::default_plan();
  lab::take_run(plan, old);
  CHECK(lab::title_of(plan) == "Script's mutate");
  CHECK(lab::configurations_of(plan)[0].name == "Script's mutate");

  lab::add_rival(plan, lab::case_of_run("Now", now));
  const lab::Experiment experiment = experiment_from(lab::write_plan_link(plan, false).substr(1));
  CHECK(experiment.plan() == plan);
  CHECK(experiment.spec_of(0).script == old.script);
  CHECK(experiment.spec_of(1).script == now.script);
  CHECK(lab::listings_of(plan).at(1).users == in_quotes("Now") + " runs this code's mutate.");
  lab::replace_script(plan, old.script, now.script);
  CHECK(lab::listings_of(plan).size() == 1);
}

TEST_CASE("an old link's script is weighed as it was, and a new plan's is not") {
  const std::string script = pack("def fitness(grid):\n    return grid[0][0] / 10\n");
  const std::vector<Parameter> keys = {
      {"preset", "textbook"}, {"script", script}, {"vary", "selection:tournament,roulette"}};
  const lab::Experiment old = experiment_from(write_fragment(keys).substr(1));
  CHECK(old.spec_of(1).settings.fitness_unit == FitnessUnit::one);
  CHECK(plan_from(lab::write_plan_link(old.plan(), false).substr(1)) == old.plan());
  lab::Plan fresh = lab::default_plan();
  REQUIRE(lab::amend_plan(fresh, keys).empty());
  const lab::Experiment now = experiment_from(lab::write_plan_link(fresh, false).substr(1));
  CHECK(now.spec_of(1).settings.fitness_unit == FitnessUnit::step);
  CHECK(lab::cell_names(now)[0] == lab::cell_names(old)[0]);
  CHECK(lab::cell_names(now)[1] != lab::cell_names(old)[1]);
}

TEST_CASE("a puzzle whose rules may not all have been read is refused") {
  const auto doubted = [](const Grid& givens) {
    return error_of(lab::check_rules_read(
        *problem_of(*Puzzle::make({3, 3}, givens, {}, {}, {.unread = "It says more."}))));
  };
  CHECK_THAT(doubted(Grid(81)), ContainsSubstring("A rule may be missing"));
  CHECK(doubted(puzzle_from(kHard).givens()) == "no error");
}

TEST_CASE("a changed preset is not called by the preset's name alone") {
  CHECK(lab::title_of(plan_from("preset=blocks&population=30")) == "Blocks with population 30");
  const lab::Plan plan = plan_from("case=Torus:preset=cellular,population=36");
  CHECK(lab::case_in_words(plan.cases[0], plan) == "the Cellular preset, with population 36");
}

TEST_CASE("a comparison that can show nothing is pointed out") {
  CHECK_THAT(lab::idle_settings(plan_from("population=1&vary=crossover:none,uniform")).at(0),
             ContainsSubstring("population of 1"));
  CHECK_THAT(
      lab::idle_settings(plan_from("case=A:crossover=none&vary=crossover:none,uniform")).at(0),
      ContainsSubstring("take its place"));
}

TEST_CASE("the built-in experiments are whole, and their puzzles have one solution") {
  for (const lab::Builtin& builtin : lab::builtins()) {
    CAPTURE(builtin.name);
    const lab::Plan full = lab::plan_of(builtin, false);
    CHECK(plan_from(std::string(builtin.keys).append(builtin.instances)).instances ==
          full.instances);
    CHECK(error_of(lab::check_plan(full)) == "no error");
    CHECK(lab::idle_settings(full).empty());
    CHECK(full.runs == 30);
    REQUIRE(full.instances.size() == (full.has_puzzles() ? 5U : 1U));
    for (const lab::Instance& each : full.instances) {
      if (const Puzzle* const puzzle = puzzle_in(*each.problem))
        CHECK(count_solutions(*puzzle) == Solutions::one);
    }

    lab::Plan quick = plan_from("quick=1&experiment=" + std::string(builtin.name));
    CHECK(quick.runs < full.runs);
    CHECK(lab::builtin_behind(quick) == &builtin);
    quick.budget += 1;
    CHECK(lab::builtin_behind(quick) == nullptr);
  }
}

TEST_CASE("the paper's figures stand only beside its own settings") {
  const AnyProblem& hard = lab::standard_puzzles()[4].problem;
  for (const std::string name : {"swap-space", "hamming", "climbers"}) {
    for (const lab::Configuration& each : lab::configurations_of(plan_from("experiment=" + name)))
      CHECK(lab::solved_in_paper(each.settings, hard));
  }
  Settings settings =
      spec_for(hard, "geometric", {{"crossover", "uniform-swap"}, {"mutation", "none"}}).settings;
  CHECK(lab::solved_in_paper(settings, hard) == 15);
  CHECK_FALSE(lab::solved_in_paper(settings, puzzle_from(kHard)));
  settings.max_evaluations = 1000;
  CHECK_FALSE(lab::solved_in_paper(settings, hard));
  settings.max_evaluations = 5'000'000;
  settings.population = 500;
  CHECK_FALSE(lab::solved_in_paper(settings, hard));
}

TEST_CASE("a preset's case follows the puzzles to another size") {
  lab::Plan plan = plan_from("vary=preset:memetic,blocks");
  REQUIRE(lab::amend_plan(plan, {{"puzzle", std::string(625, '0')}}).empty());
  CHECK(lab::configurations_of(plan)[0].settings.local_search ==
        sudoku_preset(kFastestPreset, 25).local_search);
}

}  // namespace evodoku::test
