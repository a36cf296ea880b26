#include <cstddef>
#include <fstream>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "lab/csv.hpp"
#include "lab/ioh.hpp"
#include "lab/plans.hpp"
#include "lab/record.hpp"
#include "session/solve.hpp"

namespace evodoku::test {
namespace {

/// Between them they solve, stall, and run out of evaluations and of work.
lab::Experiment varied_experiment() {
  return finished(experiment_from(
      "runs=2&budget=3000&case=Repair:&case=Search:repair=off,local-search=50,propagation=none"
      "&case=Stalls:preset=geometric,population=20,stall=3&case=Classic:preset=blocks,population=70"
      "&case=Slow:repair=off,local-search=1,propagation=none" +
      two_puzzles()));
}

}  // namespace

TEST_CASE("every trial has its own place, and the seeds vary slowest") {
  const lab::Experiment experiment =
      experiment_from("vary=stall:1,2,3&runs=4" + two_puzzles() + "&seed=10");
  REQUIRE(experiment.trial_count() == 24);
  for (int index = 0; index < 24; ++index) {
    CHECK(experiment.index_of(experiment.place_of(index)) == index);
    CHECK(experiment.spec_of(index).seed == 10U + index / 6);
    CHECK(experiment.spec_of(index).settings.stall == 1 + index % 3);
    CHECK(puzzle_of(experiment.spec_of(index)) == puzzle_from(index % 6 < 3 ? kEasy : kHard));
  }
}

TEST_CASE("every trial's link replays it exactly") {
  const lab::Experiment experiment = varied_experiment();
  std::set<StopReason> reasons;
  for (int index = 0; index < experiment.trial_count(); ++index) {
    const lab::Trial& trial = *experiment.trial(index);
    std::vector<std::string> warnings;
    const Link link = *parse_link(write_link(experiment.replay_link(trial)), warnings);
    const Report report = solve_spec(link.spec, link.until);
    CHECK(report.digest == to_hex(trial.digest, 16));
    CHECK(report.work == trial.work);
    CHECK(report.objective == trial.score());
    CHECK((report.status == Status::solved) == trial.solved());
    reasons.insert(report.stop_reason);
  }
  CHECK(reasons == std::set{StopReason::solved, StopReason::stall, StopReason::max_evaluations,
                            StopReason::until});
}

TEST_CASE("an improvement is dated to the very evaluation") {
  const lab::Experiment experiment = experiment_from("preset=blocks&runs=1&budget=2000");
  const lab::Trial trial = run_trial(experiment, 0);
  Run run(experiment.spec_of(0));
  for (std::uint64_t work = 0; work <= 2000; ++work) {
    run.run_to(work);
    REQUIRE(trial.score_at(work) == run.objective());
  }
}

TEST_CASE("the budget is in work once anything but evaluations takes part") {
  CHECK(experiment_from("preset=geometric").unit() == "evaluations");
  CHECK(experiment_from("preset=climber").unit() == "work");
  CHECK(experiment_from("preset=simple&vary=local-search:0,5").unit() == "work");
}

TEST_CASE("a name in CSV is never a formula") {
  const lab::Experiment experiment =
      finished(experiment_from("runs=1&case==SUM(1,2):&puzzle=1000000000000000::@x"));
  CHECK_THAT(lab::tidy_csv(experiment),
             ContainsSubstring("\n1,\"'=SUM(1,2)\",\"'=SUM(1,2)\",'@x,1,"));
  CHECK_THAT(lab::ioh_csv(experiment), ContainsSubstring(",'@x,\"'=SUM(1,2)\",16,1\n"));
}

TEST_CASE("IOHanalyzer gets every run at every count of its configuration and puzzle") {
  lab::Experiment experiment = experiment_from("preset=blocks&runs=2" + two_puzzles());
  experiment.add(
      {.index = 0, .ending = lab::Ending::solved, .work = 5, .improvements = {{5, 243}}});
  experiment.add({.index = 2, .work = 90, .improvements = {{1, 200}, {7, 230}}});
  experiment.add({.index = 3, .work = 8, .improvements = {{8, 220}}});
  CHECK(lab::ioh_csv(experiment) ==
        "evaluations,raw_y,function_id,algorithm_name,dimension,run_id\n"
        "1,0,Easy,Blocks,81,1\n5,243,Easy,Blocks,81,1\n7,243,Easy,Blocks,81,1\n90,243,Easy,Blocks,"
        "81,1\n"
        "1,200,Easy,Blocks,81,2\n5,200,Easy,Blocks,81,2\n7,230,Easy,Blocks,81,2\n90,230,Easy,"
        "Blocks,81,2\n"
        "8,220,Hard,Blocks,81,2\n");
  // On a coarser grid 5 and 7 become 8, and the last count stays.
  CHECK_THAT(
      lab::ioh_csv(experiment, 7),
      ContainsSubstring(
          "\n1,0,Easy,Blocks,81,1\n8,243,Easy,Blocks,81,1\n90,243,Easy,Blocks,81,1\n1,200,"));
}

TEST_CASE("a record holds a whole trial") {
  const lab::Experiment experiment = varied_experiment();
  for (int index = 0; index < experiment.trial_count(); ++index) {
    lab::Trial trial = *experiment.trial(index);
    trial.index = 0;
    trial.computed = index % 2 == 0;
    if (trial.computed) trial.microseconds = index;
    CHECK(lab::parse_record(lab::to_record(trial), experiment.objective()) == trial);
  }
  CHECK(lab::parse_record("9,solved,9,0,00000000000000ff,9:243,,", experiment.objective()));
  for (const char* const damaged :
       {"", "9,solved,9,0,ff,9:243,,", "9,solved,9,0,00000000000000ff,9:242,,",
        "9,solved,9,0,00000000000000ff,10:243,,", "9,stall,9,0,00000000000000ff,9:240,9:1,"})
    CHECK_FALSE(lab::parse_record(damaged, experiment.objective()));
}

TEST_CASE(
    "a run has one name in every plan, and is the same under a budget that it does not reach") {
  const lab::Experiment small = varied_experiment();
  lab::Plan plan = small.plan();
  plan.budget *= 2;
  plan.title = plan.cases[0].name = plan.instances[0].name = "Renamed";
  const lab::Experiment large = *lab::Experiment::make(plan);
  const std::vector<std::string> names = lab::cell_names(small);
  CHECK(lab::cell_names(large) == names);
  // Browsers keep runs under these names, so they never change.
  CHECK(names[0] == "8041a61efe253ac6f6f93769adbc526e");
  CHECK(std::set(names.begin(), names.end()).size() == names.size());
  int reused = 0;
  for (int index = 0; index < small.trial_count(); ++index) {
    if (small.trial(index)->work >= small.plan().budget) continue;
    CHECK(run_trial(large, index) == *small.trial(index));
    ++reused;
  }
  CHECK(reused >= 8);
}

TEST_CASE("the runs that a release kept in a browser have the same names and records today") {
  const auto [release, file] =
      GENERATE(table<std::string, std::string>({{"1.1.0", "lab-database.json"},
                                                {"1.1.0-course", "lab-database.json"},
                                                {"1.2.0", "work.json"}}));
  const std::string folder = EVODOKU_ROOT "/tests/data/released/" + release + "/";
  const auto text_of = [&](const std::string& name) {
    std::ifstream stream(folder + name);
    return std::string(std::istreambuf_iterator(stream), {});
  };
  const std::string kept = text_of(file);
  const lab::Experiment experiment =
      finished(experiment_from(std::string(trim(text_of("lab-link.txt")).substr(1))));
  const std::vector<std::string> names = lab::cell_names(experiment);
  for (int index = 0; index < experiment.trial_count(); ++index) {
    CAPTURE(release, index);
    const std::size_t key = kept.find(std::string("[\"")
                                          .append(names[index % names.size()])
                                          .append("\",")
                                          .append(std::to_string(experiment.spec_of(index).seed))
                                          .append(","));
    REQUIRE(key != kNowhere);
    const std::size_t start = kept.find('"', kept.find(']', key)) + 1;
    const std::string record = kept.substr(start, kept.find('"', start) - start);
    lab::Trial trial = *experiment.trial(index);
    trial.microseconds = lab::parse_record(record, experiment.objective()).value().microseconds;
    // The best by generation came later, as one more field.
    CHECK(lab::to_record(trial).starts_with(record + ","));
  }
}

}  // namespace evodoku::test
