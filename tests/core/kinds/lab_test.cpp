#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "evodoku.hpp"
#include "kinds/problems.hpp"
#include "lab/csv.hpp"
#include "lab/html_report.hpp"
#include "lab/ioh.hpp"
#include "lab/plans.hpp"
#include "lab/record.hpp"
#include "lab/reopening.hpp"
#include "lab/suggestions.hpp"

namespace evodoku::test {
namespace {

/// Random search against a GA.
lab::Experiment contest_on(const std::string& problem) {
  return finished(experiment_from("problem=" + problem +
                                  "&preset=textbook&population=20&stall=0&max-generations=0&case="
                                  "Random:crossover=none,mutation=scramble,mutation-rate=1"
                                  "&case=GA:&runs=8&budget=3000"));
}

lab::Experiment opened_again(const std::string& csv) {
  lab::RunsReader reader;
  REQUIRE(error_of(reader.feed(csv)) == "no error");
  const Result<lab::RunsFile> file = reader.finish();
  REQUIRE(file);
  CHECK(file->damaged == 0);
  const Result<lab::Experiment> experiment = lab::experiment_in(*file, "File");
  INFO((experiment ? "" : experiment.error().message));
  REQUIRE(experiment);
  return *experiment;
}

TEST_CASE("the Lab ranks by the problem's objective, either way up and with or without a target") {
  const auto [problem, verdict] = GENERATE(table<std::string, std::string>({
      {"onemax&size=40", " did best: it solved 100% of 8 runs."},
      {"onemax&size=40&target=none", " did best: it reached a mean best fitness of 40.0."},
      {"onemax&size=40&target=41", " came closest, with a mean best fitness of 40.0."},
      {"knapsack&size=100", " did best: it reached a mean best value of "},
      {"tsp&size=20", " did best: it reached a mean best length of "},
      {"tsp&size=20&target=1", " came closest, with a mean best length of "},
      {"sphere&size=5&target=0.01", " did best: it solved 100% of 8 runs."},
      {"sphere&size=5&target=none", " did best: it reached a mean best "},
      {"sphere&size=5&target=-1.5", " came closest, with a mean best "},
  }));
  CAPTURE(problem);
  const lab::Experiment experiment = contest_on(problem);
  const Objective& objective = experiment.objective();
  const lab::Analysis analysis = lab::analyse(experiment);
  CHECK(analysis.ranking() == std::vector{1, 0});
  CHECK(
      objective.prefers(analysis.summaries()[1].score->mean, analysis.summaries()[0].score->mean));
  CHECK(analysis.compare(1, 0).win_share > 0.9);

  const lab::Findings findings = findings_for(experiment);
  CHECK_THAT(findings.verdict, ContainsSubstring(in_quotes("GA") + verdict) &&
                                   ContainsSubstring("by more than chance"));
  CHECK(findings.comparison.starts_with(in_quotes("GA") + " ranks above"));
  for (const lab::Table& table : {findings.summary, findings.spread, findings.by_generation}) {
    CHECK(table[1][0] == "GA");
    CHECK(table[1].size() == table[0].size());
  }
  CHECK(findings.summary[0][1] == (objective.target ? "Solved" : "Runs"));
  CHECK((findings.figures[0].name == "solved") == objective.target.has_value());
  if (!objective.target) CHECK(findings.map.cells[1].share > findings.map.cells[0].share);
  const std::string html = lab::html_report(experiment, findings, "");
  CHECK_THAT(html, !ContainsSubstring("uzzle") && !ContainsSubstring("nan") &&
                       !ContainsSubstring(" grid"));
  if (!objective.target) CHECK_THAT(html, !ContainsSubstring("olve"));
}

TEST_CASE("on any problem, the mean best by generation is that of the runs themselves") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  lab::Plan plan = plan_from("runs=3&budget=100000");
  plan.instances = {{"One", problem}};
  RunSpec base = short_run(problem);
  base.settings.max_generations = 75;
  lab::use_settings(plan, *base.preset, base.settings);
  const lab::Experiment experiment = finished(*lab::Experiment::make(plan));
  const std::vector<lab::GenerationPoint> points =
      lab::analyse(experiment).summaries()[0].by_generation;
  REQUIRE(points.size() > 3);

  std::array runs = {Run(experiment.spec_of(0)), Run(experiment.spec_of(1)),
                     Run(experiment.spec_of(2))};
  for (const auto& [generation, best] : points) {
    CAPTURE(problem->title(), generation);
    double mean = 0;
    for (Run& run : runs) {
      while (run.next_generation() <= generation && !run.stopped()) run.advance(kNoWorkLimit);
      mean += run.objective() / 3;
    }
    double squares = 0;
    for (const Run& run : runs) squares += (run.objective() - mean) * (run.objective() - mean);
    REQUIRE(std::abs(best.mean - mean) <= 1e-9 * mean);
    REQUIRE(std::abs(best.deviation.value() - std::sqrt(squares / 2)) <= 1e-6 * mean);
  }
  CHECK(std::ranges::all_of(runs, &Run::stopped));
}

TEST_CASE("on any problem, a plan's link, its records and its CSV come back whole, and replay") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  lab::Plan plan = lab::default_plan();
  const AnyProblem before = plan.problem();
  plan.instances.clear();
  lab::add_instance(plan, "", problem);
  lab::refit_preset(plan, before);
  REQUIRE(lab::amend_plan(
              plan, *parse_fragment(
                        "#vary=preset:textbook,memetic&vary=population:4,9&runs=2&budget=2500"))
              .empty());
  const std::string link = lab::write_plan_link(plan, false);
  CAPTURE(link);
  CHECK(plan_from(link.substr(1)) == plan);

  const lab::Experiment experiment = finished(experiment_from(link.substr(1)));
  for (int index = 0; index < experiment.trial_count(); ++index) {
    lab::Trial trial = *experiment.trial(index);
    const EvolveResult replay = evolve(write_link(experiment.replay_link(trial)));
    CHECK(replay.digest == to_hex(trial.digest, 16));
    CHECK(replay.objective == trial.score());
    trial.index = 0;
    trial.microseconds = 5;
    CHECK(lab::parse_record(lab::to_record(trial), experiment.objective()) == trial);
  }
  const std::string csv = lab::tidy_csv(experiment);
  CHECK(lab::tidy_csv(opened_again(csv)) == csv);
}

TEST_CASE("on any problem, every suggested factor and the control can be run") {
  for (const ProblemKind* const kind : problem_kinds().subspan(1)) {
    for (const Setting& setting : kind->table()) {
      if (!lab::is_plannable(setting)) continue;
      CAPTURE(kind->name, setting.key);
      lab::Plan plan = plan_from(std::string("problem=").append(kind->name));
      plan.factors = {lab::suggested_factor(setting, plan)};
      CHECK(error_of(lab::check_plan(plan)) == "no error");
      lab::add_rival(plan, lab::random_search(plan.table()));
      CHECK(error_of(lab::check_plan(plan)) == "no error");
    }
  }
}

TEST_CASE("a record keeps negative and fractional scores exactly, and only in the right order") {
  const Objective minimised = {.minimised = true, .whole = false};
  const lab::Trial trial = {.work = 9,
                            .improvements = {{1, 1e21}, {3, 0.1 + 0.2}, {4, -1e-300}, {9, -2.5}},
                            .snapshots = {{9, -12.75, 500}},
                            .by_generation = {{0, 1e21}, {2, -2.5}},
                            .microseconds = 1};
  CHECK(lab::parse_record(lab::to_record(trial), minimised) == trial);
  CHECK_FALSE(lab::parse_record(lab::to_record(trial), {.whole = false}));
}

TEST_CASE("the runs of different instances or targets are kept under different names") {
  std::set<std::string> names;
  for (const char* const keys : {"onemax", "onemax&size=99", "onemax&target=90", "trap", "tsp",
                                 "tsp&instance-seed=2", "sphere", "ackley"})
    CHECK(names.insert(lab::cell_names(experiment_from(std::string("problem=") + keys)).at(0))
              .second);
}

TEST_CASE("IOHanalyzer gets a minimised objective as it is") {
  const lab::Experiment experiment = contest_on("sphere&size=5&target=none");
  const std::string csv = lab::ioh_csv(experiment);
  const std::vector<std::string_view> lines = split(trim(csv), '\n');
  std::map<std::string, double> bests;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string> fields = csv_fields(line, ',');
    const double value = parse_real(fields[1]).value();
    double& best = bests.try_emplace(fields[3] + fields[5], value).first->second;
    REQUIRE((value > 0 && value <= best && fields[4] == "5"));
    best = value;
  }
  CHECK(bests.size() == 16);
  CHECK(bests["GA1"] == experiment.trial(1)->score());
}

TEST_CASE("a run that made no evaluation does not win with a length of 0") {
  const std::string keys =
      std::string("problem=sphere&runs=5&budget=50&target=") + GENERATE("none", "0");
  const lab::Experiment experiment = finished(experiment_from(keys + "&vary=local-search:1000,0"));
  REQUIRE(experiment.trial(0)->evaluations == 0);
  CHECK(lab::analyse(experiment).compare(1, 0).win_share == 1);
  const lab::Findings findings = findings_for(experiment);
  CHECK(findings.ranking == std::vector{1, 0});
  CHECK_THAT(findings.comparison, ContainsSubstring("on its first child"));
  CHECK_THAT(lab::ioh_csv(experiment), !ContainsSubstring("local-search 1"));
  CHECK(opened_again(lab::tidy_csv(experiment)).complete());
  CHECK_THAT(findings_for(finished(experiment_from(keys + "&local-search=1000"))).verdict,
             ContainsSubstring("Raise it"));
}

TEST_CASE(
    "a plan that changes its problem starts afresh, and one that changes its size keeps its "
    "design") {
  lab::Plan plan = plan_from("preset=geometric&vary=crossover:none,pmx&runs=3");
  REQUIRE(lab::amend_plan(plan, {{"problem", "onemax"}}).empty());
  CHECK((plan.factors.empty() && plan.runs == 3 && plan.preset->name == "textbook"));
  REQUIRE(lab::amend_plan(plan, {{"vary", "elite:1,2"}}).empty());
  REQUIRE(lab::amend_plan(plan, {{"size", "1000"}}).empty());
  CHECK(plan == plan_from("problem=onemax&size=1000&vary=elite:1,2&runs=3"));
  CHECK_THAT(lab::amend_plan(plan, {{"propagation", "none"}}).at(0).message,
             ContainsSubstring("That is for sudoku"));
  REQUIRE(lab::amend_plan(plan, {{"problem", "sudoku"}}).empty());
  CHECK(plan == plan_from("runs=3"));

  std::vector<std::string> warnings;
  CHECK_THAT(error_of(lab::parse_plan_link("#view=lab&problem=tsp&size=2", warnings)),
             ContainsSubstring("size must be"));
}

}  // namespace
}  // namespace evodoku::test
