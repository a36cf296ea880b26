#include "lab/analysis.hpp"

#include "lab/lab_charts.hpp"
#include "lab/plans.hpp"
#include "lab/statistics.hpp"
#include "lab/svg.hpp"
#include "lab/tables.hpp"
#include "run/history.hpp"

namespace evodoku::test {
namespace {

using Row = std::vector<std::string>;

/// A always solves, B solves slowly or stalls early, and C has not run.
lab::Experiment made_up() {
  lab::Experiment experiment = experiment_from(
      "preset=blocks&case=A%3C:&case=B:&case=C:&runs=4&budget=5000" + two_puzzles());
  for (int run = 0; run < 4; ++run) {
    add(experiment, {0, 0, run}, 100 + 100 * run);
    add(experiment, {0, 1, run}, 1000 + 100 * run);
    add(experiment, {1, 0, run}, 500 + 100 * run);
    add(experiment, {1, 1, run}, 50, 230 + 2 * run);
  }
  return experiment;
}

}  // namespace

TEST_CASE("the summary counts failed runs in the expected running time") {
  const lab::Experiment experiment = made_up();
  const lab::Table table = lab::summary_table(experiment, lab::analyse(experiment));
  CHECK(table[1] ==
        Row{"A<", "100% of 8", "68\u2013100%", "700", "700", "243.0", "4 + 4", "\u2013"});
  // (2,600 + 4 x 50) / 4, and (243 + 233) / 2.
  CHECK(table[2] == Row{"B", "50% of 8", "22\u201378%", "650", "700", "238.0", "4 + 0", "50"});
  CHECK(table[3][1] == "\u2013");
  CHECK(lab::summary_table(experiment, lab::analyse(experiment, 1))[2] ==
        Row{"B", "0% of 4", "0\u201349%", "\u2013", "\u2013", "233.0", "0", "50"});
}

TEST_CASE("the spread is of the runs that solved, and the time of those that were timed") {
  lab::Experiment experiment = made_up();
  // As Python's statistics.stdev gives them.
  CHECK(lab::spread_table(experiment, lab::analyse(experiment))[2] ==
        Row{"B", "500", "650", "800", "129", "230", "243", "5.6"});
  for (const int run : {0, 1}) {
    experiment.add({.index = experiment.index_of({2, 0, run}),
                    .improvements = {{0, 200}},
                    .microseconds = 1'000'000 + 2'000'000 * run});
  }
  const lab::Table table = lab::spread_table(experiment, lab::analyse(experiment));
  CHECK(Row{table[0].back(), table[1].back(), table[3].back()} == Row{"Time", "\u2013", "2.0 s"});
}

TEST_CASE("the curves of mean fitness and diversity are those of the runs' own histories") {
  const lab::Experiment experiment = finished(
      experiment_from("preset=blocks&runs=2&budget=2000&puzzle=" + std::string(kHard) + "&seed=1"));
  double mean = 0;
  double diversity = 0;
  for (const int index : {0, 1}) {
    Run run(experiment.spec_of(index));
    while (run.work() < 1000 || !run.state().between_generations()) run.give_birth();
    mean += sample_of(run).mean / 2;
    diversity += *sample_of(run).diversity / 2;
  }
  const lab::Analysis analysis = lab::analyse(experiment);
  const Series means = lab::mean_fitness_chart(experiment, analysis, std::array{0}).series[0];
  CHECK(means.points.front().x == 100);
  CHECK(std::abs(nearest_point(means, 1000).y - mean) <= 0.05);
  const Series spread = lab::diversity_chart(experiment, analysis, std::array{0}).series[0];
  CHECK(std::abs(nearest_point(spread, 1000).y - diversity) <= 0.0005);
}

TEST_CASE("runs are compared within a puzzle, and giving up early wins nothing") {
  const lab::Experiment experiment = made_up();
  const lab::Analysis analysis = lab::analyse(experiment);
  CHECK(analysis.compare(0, 1).win_share == 1);
  CHECK(analysis.compare(1, 0).win_share == 0);

  // Each puzzle's runs fall so in 1 of 70 ways, and there are two tests of each of three pairs.
  const lab::Chance chance = analysis.compare(0, 1).match_ups;
  CHECK(std::abs(chance.alone - 2.0 / 70 / 70) < 1e-12);
  CHECK(chance.corrected == 6 * chance.alone);
  CHECK(analysis.ranking() == std::vector{0, 1, 2});
}

TEST_CASE("of two failed runs the fitter wins") {
  lab::Experiment experiment = experiment_from("case=A:&case=B:");
  add(experiment, {0, 0, 0}, 10, 230);
  add(experiment, {1, 0, 0}, 999, 231);
  CHECK(lab::analyse(experiment).compare(1, 0).win_share == 1);
}

TEST_CASE("curves give quartiles and the share solved on a log axis") {
  const lab::Experiment experiment = made_up();
  const lab::Analysis analysis = lab::analyse(experiment);
  const std::vector<int> lines = lab::lines_to_chart(analysis);
  const Chart solved = lab::solved_chart(experiment, analysis, lines);
  CHECK(solved.x.log);
  CHECK(solved.x.max == 1500);
  CHECK(nearest_point(solved.series[0], 80).y == 0);
  CHECK(nearest_point(solved.series[0], 200).y == 0.25);
  CHECK(solved.series[1].points.back().x == 1500);
  CHECK(solved.series[1].points.back().y == 0.5);
  CHECK(solved.series[2].points.empty());

  // B ends on 230, 232, 234, 236 and four times 243.
  const Chart fitness = lab::median_fitness_chart(experiment, analysis, lines);
  CHECK(fitness.x.min == 100);
  CHECK(fitness.series[0].points.front().y == 200);
  CHECK(fitness.series[1].low.back() == 233.5);
  CHECK(fitness.series[1].points.back().y == 239.5);
  CHECK(fitness.series[1].high.back() == 243);
  CHECK_THAT(lab::to_svg(fitness), ContainsSubstring(">A&#60;</text>") &&
                                       !ContainsSubstring("A<") && ContainsSubstring("<polygon"));
}

TEST_CASE("a heat map crosses two factors, or one with the puzzles") {
  const lab::Experiment one_way = made_up();
  CHECK(lab::table_of(lab::heat_map(one_way, lab::analyse(one_way)))[2] == Row{"B", "100%", "0%"});

  lab::Experiment two_way =
      experiment_from("preset=geometric&vary=crossover:none,pmx&vary=mutation:none,swap");
  add(two_way, {2, 0, 0}, 10);
  add(two_way, {2, 1, 0}, 10, 240);
  const lab::HeatMap map = lab::heat_map(two_way, lab::analyse(two_way));
  CHECK(lab::table_of(map) ==
        lab::Table{{"Solved, by crossover and mutation", "none", "swap"},
                   {"no crossover", "\u2013 (paper 0%)", "\u2013 (paper 11%)"},
                   {"pmx", "50% (paper 57%)", "\u2013 (paper 57%)"}});
  CHECK_THAT(lab::to_svg(map), ContainsSubstring(">paper 57%</text>"));
}

TEST_CASE("a budget that ends before the first evaluation still gives results") {
  const lab::Experiment experiment = finished(experiment_from("budget=1&runs=1"));
  const lab::Analysis analysis = lab::analyse(experiment);
  CHECK(analysis.summaries()[0].solved == 0);
  CHECK_THAT(lab::to_svg(lab::median_fitness_chart(experiment, analysis, std::array{0})),
             ContainsSubstring("Nothing has been plotted"));
}

}  // namespace evodoku::test
