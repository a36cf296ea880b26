#include "charts/chart.hpp"

#include "base/text.hpp"
#include "fixtures.hpp"
#include "grids/large_sample.hpp"
#include "lab/svg.hpp"
#include "progress/narration.hpp"
#include "progress/run_charts.hpp"
#include "run/run.hpp"
#include "run/trace.hpp"

namespace evodoku::test {
namespace {

std::string labels(const Axis& axis, int most) {
  std::string text;
  for (const Tick& tick : ticks_of(axis, most)) text += tick.label + " ";
  return text;
}

}  // namespace

TEST_CASE("ticks fall on round values and never crowd") {
  CHECK(labels({.min = 183, .max = 243}, 5) == "200 220 240 ");
  CHECK(labels({.max = 3}, 10) == "0 1 2 3 ");
  CHECK(labels({.max = 1'700'000}, 5) == "0 500k 1M 1.5M ");
  CHECK(labels({.format = AxisFormat::percent}, 3) == "0% 50% 100% ");
  CHECK(labels({.min = 50, .max = 1e6, .log = true}, 3) == "100 10k 1M ");
  CHECK(labels({.min = 1e4, .max = 3e5, .log = true}, 8) == "10k 20k 50k 100k 200k ");
}

TEST_CASE("the fitness chart draws the best ever apart only where that was lost") {
  const bool elitist = GENERATE(false, true);
  Run run(spec_for(puzzle_from(kHard), elitist ? "geometric" : "blocks",
                   {{"population", "20"}, {"parents", "1"}}));
  History history;
  while (run.advance(400)) history.record(run);
  const Chart chart = fitness_chart(run, history);
  CHECK(chart.series.at(0).points.back().y == run.population().fitness(0));
  CHECK(chart.series.at(0).name == (elitist ? "Best" : "Best alive"));
  CHECK(chart.series.back().name == (elitist ? "Worst" : "Best ever"));
  CHECK(chart.goal == 243);
}

TEST_CASE("an exported chart has the flags, restarts and grey curve of the one on screen") {
  RunSpec spec = spec_for(puzzle_from(kHard), "cellular", {{"population", "16"}, {"stall", "2"}});
  spec.edits = {{5, assignment("mutation-rate", "0.1")}, {9, assignment("crossover", "none")}};
  Run run(spec);
  History history;
  while (run.advance(16UL * 60)) history.record(run);
  REQUIRE(run.counters().restarts > 1);
  for (const auto make : {fitness_chart, flaws_chart, diversity_chart}) {
    const std::string svg = lab::to_svg(make(run, history, history));
    const auto count = [&](const std::string& part) {
      std::uint64_t found = 0;
      for (auto at = svg.find(part); at != kNowhere; at = svg.find(part, at + 1)) ++found;
      return found;
    };
    // Each once more in the legend.
    CHECK(count("fill=\"#a86400\"/>") == 2 + 1);
    CHECK(count("fill=\"#565f5b\"/>") == run.counters().restarts + 1);
    CHECK(count("stroke=\"#858a86\" stroke-opacity=\"0.60\"") == 1 + 1);
    for (const std::string name : {"Change", "Restart", "Before"})
      CHECK(count(">" + name + "<") == 1);
  }
}

TEST_CASE("a run is named as its preset only if nothing that applies was changed") {
  RunSpec spec = spec_for(puzzle_from(kHard), "textbook", {{"islands", "3"}});
  CHECK(run_name(spec) == "Textbook, seed 1");
  spec.edits = {{5, assignment("elite", "9")}};
  CHECK(run_name(spec) == "Textbook with changes, seed 1");
  spec.settings.population = 30;
  CHECK(changes_in_words(spec, 6) == "Changed to Population 30. Elite 9, since generation 5.");
}

TEST_CASE("a large grid's chart and history count unfilled cells, which are no clashes") {
  Run run{RunSpec(large_sample({6, 6}))};
  History history;
  run.advance(kNoWorkLimit);
  history.record(run);
  const auto blanks = std::ranges::count(best_grid(run), kBlank);
  REQUIRE(blanks > 0);
  const Chart chart = flaws_chart(run, history);
  CHECK(chart.title == "Unfilled cells");
  CHECK(chart.series.at(0).points.back().y == static_cast<double>(blanks));
  const std::string csv = TraceMaker(run, history).text();
  CHECK_THAT(csv, ContainsSubstring(",clashes,unfilled\n"));
  CHECK(csv.ends_with(",0," + std::to_string(blanks) + "\n"));
}

}  // namespace evodoku::test
