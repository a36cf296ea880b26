#include <cmath>

#include "lab/builtins.hpp"
#include "lab/limits.hpp"
#include "lab/plans.hpp"

namespace evodoku::test {
namespace {

/// As flags or the designer would make it.
lab::Plan new_plan(const std::string& keys) {
  lab::Plan plan = plan_from(keys + "&puzzle=" + std::string(kHard) + "&runs=2&budget=6000");
  lab::spend_equally(plan, lab::default_plan(), {});
  return plan;
}

/// The share of made-up experiments in which anything is called more than chance. The first
/// configuration's runs solve `advantage` percent more often; the others are all alike.
double share_with_finding(const std::string& keys, int percent, int advantage, int count,
                          Rng& rng) {
  const lab::Experiment empty = experiment_from(keys + "&budget=20");
  const std::vector<int> indices = empty.missing();
  int found = 0;
  for (int round = 0; round < count; ++round) {
    lab::Experiment experiment = empty;
    for (const int index : indices) {
      const lab::Place place = empty.place_of(index);
      const bool solves = rng.below(100) < percent + (place.configuration == 0 ? advantage : 0);
      const std::uint32_t luck = rng.below(18);
      add(experiment, place, solves ? 2 + luck : 20, solves ? 243 : luck < 15 ? 241 : 239);
    }
    const lab::Analysis analysis = lab::analyse(experiment);
    std::string said = lab::winner_in_words(experiment, analysis);
    for (int a = 0; a < empty.configuration_count(); ++a) {
      for (int b = 0; b < a; ++b) said += lab::comparison_in_words(experiment, analysis, {a, b});
    }
    found += said.find("more than chance") != std::string::npos ? 1 : 0;
  }
  return static_cast<double>(found) / count;
}

}  // namespace

TEST_CASE("in a new plan, every run that does not solve spends the budget") {
  for (const char* const keys :
       {"preset=textbook&population=10&vary=replacement:generational,steady-state",
        "preset=textbook&vary=population:10,400", "preset=geometric&vary=population:10,400",
        "preset=simple&population=10&vary=structure:pool,islands,torus",
        "case=A:preset=textbook,population=8&case=B:preset=simple,population=20"}) {
    CAPTURE(keys);
    const lab::Experiment experiment = finished(*lab::Experiment::make(new_plan(keys)));
    for (int index = 0; index < experiment.trial_count(); ++index)
      CHECK((experiment.trial(index)->solved() || experiment.trial(index)->work == 6000));
    CHECK(findings_for(experiment).spending ==
          "Every run that did not solve spent the whole budget of 6,000 evaluations.");
  }
}

TEST_CASE("a limit stays where the plan chooses, varies or reproduces it") {
  for (const char* const keys : {"preset=textbook&max-generations=5&vary=population:10,20",
                                 "preset=textbook&population=10&vary=max-generations:5,50",
                                 "preset=geometric&population=10&vary=on-stall:stop,restart",
                                 "preset=geometric&population=10&case=A:&case=B:stall=0",
                                 "preset=geometric&population=10"}) {
    CAPTURE(keys);
    CHECK(new_plan(keys).settings == plan_from(keys).settings);
  }
  const lab::Plan paper = plan_from("experiment=swap-space");
  lab::Plan edited = plan_from("experiment=swap-space&vary=crossover:pmx,order");
  lab::spend_equally(edited, paper, lab::limits_reproduced(paper));
  CHECK(edited.settings.stall == 20);
}

TEST_CASE("only the built-in experiments that reproduce or vary a stopping rule have one") {
  std::vector<std::string_view> limited;
  for (const lab::Builtin& builtin : lab::builtins()) {
    lab::Plan plan = lab::plan_of(builtin, true);
    lab::lift_limits(plan);
    if (plan != lab::plan_of(builtin, true)) limited.push_back(builtin.name);
    CHECK(lab::builtin_behind(lab::plan_of(builtin, true)) == &builtin);
  }
  CHECK(limited ==
        std::vector<std::string_view>{"swap-space", "hamming", "climbers", "mutation-only"});
  CHECK(plan_from("experiment=controls").settings.stall == 20);
}

TEST_CASE("a link keeps its limits, and the verdict says what they let each spend") {
  const std::string rest = "&puzzle=" + std::string(kHard) + "&runs=5";
  const lab::Findings aged = findings_for(finished(experiment_from(
      "preset=textbook&max-generations=30&vary=replacement:generational,steady-state" + rest)));
  CHECK(aged.spending ==
        "The generation limit ended runs before the budget of 1,000,000 evaluations. On average, a "
        "run that did not solve spent 230 in " +
            in_quotes("replacement steady-state") + " and 6,140 in " +
            in_quotes("replacement generational") + ".");
  CHECK_THAT(aged.verdict + aged.comparison,
             ContainsSubstring("no fair comparison") && !ContainsSubstring("chance"));

  const lab::Findings stalled =
      findings_for(finished(experiment_from("preset=geometric&vary=population:4,200" + rest)));
  CHECK_THAT(stalled.verdict,
             ContainsSubstring("It also spent more than " + in_quotes("population 4")));
  CHECK_THAT(stalled.comparison, ContainsSubstring("stalled after"));
}

TEST_CASE("at most one verdict in twenty finds a difference between equals", "[slow]") {
  constexpr int kRounds = 600;
  const std::string one = "&puzzle=" + std::string(kHard);
  const std::array<std::string, 5> designs = {
      "vary=stall:1,2&runs=3" + one, "vary=stall:1,2&runs=6" + one, "vary=stall:1,2&runs=16" + one,
      "vary=stall:1,2&runs=4", "vary=stall:1,2,3&runs=5" + two_puzzles()};
  const auto limit = [](double rounds) { return 0.05 + 3 * std::sqrt(0.05 * 0.95 / rounds); };
  Rng rng(1);
  double total = 0;
  for (const std::string& design : designs) {
    for (const int percent : {10, 50, 100}) {
      const double rate = share_with_finding(design, percent, 0, kRounds, rng);
      CAPTURE(design, percent);
      CHECK(rate <= limit(kRounds));
      total += rate;
    }
  }
  CHECK(total / 15 <= 0.05);
  // Caution alone would pass that.
  CHECK(share_with_finding(designs[2], 20, 60, 100, rng) > 0.7);
}

TEST_CASE("three solved against none could be chance, however often the puzzle is listed") {
  const std::string puzzle = "&puzzle=" + std::string(kHard);
  const std::string thrice = puzzle + puzzle + puzzle;
  for (const std::string& puzzles : {puzzle, thrice}) {
    lab::Experiment experiment = experiment_from("vary=stall:1,2&runs=3" + puzzles + "&budget=50");
    for (const int index : experiment.missing())
      add(experiment, experiment.place_of(index), 50, index % 2 == 0 ? 243 : 241);
    CHECK(std::abs(lab::analyse(experiment).compare(0, 1).solving.alone - 0.1) < 1e-12);
    CHECK_THAT(
        findings_for(experiment).comparison,
        ContainsSubstring("could be chance (p = 0.20, corrected for two tests; alone, p = 0.10)"));
  }
}

}  // namespace evodoku::test
