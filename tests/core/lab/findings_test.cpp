#include "lab/findings.hpp"

#include "base/text.hpp"
#include "lab/csv.hpp"
#include "lab/html_report.hpp"
#include "lab/plans.hpp"
#include "lab/svg.hpp"

namespace evodoku::test {
namespace {

void check_one_winner(const lab::Experiment& experiment, const lab::Builtin& builtin) {
  const lab::Findings findings = findings_for(experiment, {}, &builtin);
  const std::string winner = findings.summary[1][0];
  CHECK_THAT(findings.verdict, ContainsSubstring(in_quotes(winner) + " did best") ||
                                   ContainsSubstring(in_quotes(winner) + " came closest"));
  CHECK(findings.spread[1][0] == winner);
  const auto drawn = [&](const Chart& chart, int configuration) {
    return std::ranges::count(chart.series, experiment.configurations()[configuration].name,
                              &Series::name) == 1;
  };
  for (const lab::Figure& figure : findings.figures) {
    CHECK(figure.chart.series[0].name == winner);
    CHECK((drawn(figure.chart, findings.pair.first) && drawn(figure.chart, findings.pair.second)));
  }
  // The share solved or, with no target, the median best.
  const std::vector<Series>& first = findings.figures[0].chart.series;
  const Objective shown = experiment.objective().target ? Objective() : experiment.objective();
  for (const Series& series : first)
    CHECK_FALSE(shown.prefers(series.points.back().y, first[0].points.back().y));
  CHECK(findings.pair.first != findings.pair.second);
}

/// Quick solves seven runs in ten at once, and Sure solves all slowly.
lab::Experiment hare_and_tortoise() {
  lab::Experiment experiment =
      experiment_from("preset=blocks&title=%3Cb%3E&case=Quick:&case=Sure:&runs=30" + two_puzzles());
  for (int run = 0; run < 30; ++run) {
    for (const int puzzle : {0, 1}) {
      add(experiment, {0, puzzle, run}, run % 10 < 7 ? 100 + run : 1'000'000,
          run % 10 < 7 ? 243 : 241);
      add(experiment, {1, puzzle, run}, 9000 + run);
    }
  }
  return experiment;
}

}  // namespace

TEST_CASE("each built-in experiment's verdict, table and charts name the same winner", "[slow]") {
  for (const lab::Builtin& builtin : lab::builtins()) {
    CAPTURE(builtin.name);
    lab::Plan plan = lab::plan_of(builtin, true);
    plan.runs = 1;
    plan.budget = 30'000;
    check_one_winner(finished(*lab::Experiment::make(plan)), builtin);
  }
}

TEST_CASE("they do so too where the fastest are the least reliable") {
  Rng rng(1);
  for (const lab::Builtin& builtin : lab::builtins()) {
    CAPTURE(builtin.name);
    lab::Experiment experiment = *lab::Experiment::make(lab::plan_of(builtin, true));
    if (!experiment.plan().has_puzzles()) continue;
    for (const int index : experiment.missing()) {
      const lab::Place place = experiment.place_of(index);
      const auto patience = static_cast<std::uint32_t>(1 + place.configuration * 7 % 10);
      add(experiment, place, 1000 * patience + rng.below(500),
          static_cast<std::uint32_t>(rng.below(20)) < 10 + patience ? 243 : 240);
    }
    check_one_winner(experiment, builtin);
  }
}

TEST_CASE("the verdict goes by the share solved, and says who is faster") {
  const lab::Findings findings = findings_for(hare_and_tortoise());
  CHECK(findings.verdict ==
        in_quotes("Sure") +
            " did best: it solved 100% of 60 runs. It leads every other by more than chance.");
  CHECK(
      findings.comparison ==
      in_quotes("Sure") + " ranks above " + in_quotes("Quick") +
          ": it solved 100% of its runs, against 70%. That gap is more than chance (p < 0.001, "
          "corrected for two tests). " +
          in_quotes("Quick") +
          " is faster, though it solved fewer: it wins 70% of match-ups on the same puzzle, which "
          "is more than chance (p < 0.001, corrected for two tests).");
  CHECK(findings_for(hare_and_tortoise(), {.pair = {{0, 1}}}).comparison == findings.comparison);
}

TEST_CASE("few runs decide nothing, and none give nothing to compare") {
  lab::Experiment experiment =
      experiment_from("case=A:&case=B:&runs=2&puzzle=" + std::string(kHard) + "&seed=1");
  add(experiment, {0, 0, 0}, 20);
  CHECK_THAT(findings_for(experiment).comparison, ContainsSubstring("nothing to compare"));
  add(experiment, {1, 0, 0}, 10);
  const lab::Findings findings = findings_for(experiment);
  CHECK_THAT(findings.verdict, ContainsSubstring(in_quotes("B") + " is ahead so far"));
  CHECK_THAT(findings.comparison, ContainsSubstring(in_quotes("B") + " wins 100%") &&
                                      ContainsSubstring("could be chance") &&
                                      ContainsSubstring("provisional"));
  CHECK_THAT(lab::to_svg(findings.map, findings.caption),
             ContainsSubstring("Puzzle 1") && ContainsSubstring("Unfinished:"));
}

TEST_CASE("the ablation says that repair is what makes memetic fast", "[slow]") {
  const lab::Builtin& ablation = **lab::find_builtin("ablation");
  lab::Plan plan = lab::plan_of(ablation, true);
  plan.runs = 4;
  const lab::Findings findings =
      findings_for(finished(*lab::Experiment::make(plan)), {}, &ablation);
  CHECK_THAT(findings.verdict, ContainsSubstring("repair is missed most"));
  CHECK_THAT(findings.comparison, ContainsSubstring(in_quotes("Full preset") + " ranks above " +
                                                    in_quotes("No repair")));
}

TEST_CASE("the compared pair is drawn whatever is ticked") {
  const lab::Experiment experiment = experiment_from("vary=stall:1..9/1");
  const lab::Focus focus = {.pair = {{8, 7}}, .lines = {{0, 1, 2, 3, 4, 5}}};
  CHECK(findings_for(experiment, focus).lines == std::vector{2, 3, 4, 5, 7, 8});
}

TEST_CASE("a link keeps the focus, and names what does not fit") {
  const lab::Plan plan = plan_from("vary=stall:1,2,3");
  const std::string link = lab::write_plan_link(plan, true);
  std::vector<std::string> warnings;
  for (const lab::Focus& focus :
       {lab::Focus{4, {{2, 0}}, {{1, 0}}}, lab::Focus{.lines = std::vector<int>()}})
    CHECK(lab::parse_plan_link(link + lab::link_suffix(focus), warnings)->focus == focus);
  CHECK(warnings.empty());
  CHECK(lab::parse_plan_link(link + "&only=6&compare=1&lines=4", warnings)->focus == lab::Focus{});
  REQUIRE(warnings.size() == 3);
  CHECK_THAT(warnings[0], ContainsSubstring("only must be a puzzle's number, from 1 to 5"));
}

TEST_CASE("a puzzle on which no setting can matter is named") {
  const std::string impossible = "1200003000000400::Broken";
  const auto caveats = [](const std::string& keys) {
    std::string text;
    for (const std::string& each :
         findings_for(finished(experiment_from("runs=2&budget=3000&" + keys))).caveats)
      text += each;
    return text;
  };
  CHECK_THAT(caveats("puzzle=" + impossible),
             ContainsSubstring(in_quotes("Broken") + " has no solution"));
  CHECK_THAT(caveats(two_puzzles()),
             ContainsSubstring(in_quotes("Easy") + " is solved by logic alone"));
  CHECK_THAT(caveats("preset=geometric&puzzle=1234341221430000::Tiny"),
             ContainsSubstring(in_quotes("Tiny") + " is solved in the first generation"));
  CHECK(caveats("vary=preset:memetic,blocks" + two_puzzles()).empty());
}

TEST_CASE("a generation limit that makes the budgets unequal is pointed out") {
  const auto caveats = [](const std::string& keys) {
    return lab::audit_of(plan_from("preset=textbook&" + keys)).caveats();
  };
  CHECK_THAT(caveats("vary=population:1000,50").at(0),
             ContainsSubstring(in_quotes("population 50") + " stops after 300 generations"));
  CHECK(caveats("vary=population:1000,50&vary=max-generations:0").empty());
  CHECK(caveats("vary=gene-rate:0,0.1").empty());
}

TEST_CASE("where nothing solves, the verdict says who came closest") {
  lab::Experiment experiment =
      experiment_from("case=A:&case=B:stall=9&runs=1&budget=9" + two_puzzles());
  for (const int index : experiment.missing())
    add(experiment, experiment.place_of(index), 9, 230 + index);
  CHECK(findings_for(experiment).verdict ==
        "No run solved its puzzle. " + in_quotes("B") +
            " came closest, with a mean best fitness of 232.0. It is too close to call against " +
            in_quotes("A") + ".");
}

TEST_CASE("the score is called fitness only where runs maximised it") {
  const auto report = [](const std::string& keys) {
    const lab::Experiment experiment =
        finished(experiment_from("preset=textbook&runs=1&budget=500&" + keys));
    const lab::Findings findings = findings_for(experiment);
    std::string text = findings.verdict + findings.comparison + findings.summary_notes +
                       findings.spread_notes + list_in_words(findings.summary[0]) +
                       list_in_words(findings.spread[0]) + lab::csv_header(experiment, false);
    for (const lab::Figure& figure : findings.figures)
      text += figure.help + figure.chart.title + figure.chart.y.title;
    return text;
  };
  CHECK_THAT(report("fitness=sums&vary=elite:1,2"),
             !ContainsSubstring("itness") && ContainsSubstring("Mean score"));
  CHECK_THAT(report("vary=elite:1,2"),
             !ContainsSubstring("core") && ContainsSubstring("Mean fitness"));
}

TEST_CASE("configurations that are not what they seem are pointed out") {
  const auto caveats = [](const std::string& keys) {
    return list_in_words(
        findings_for(experiment_from(keys + "&puzzle=" + std::string(kHard) + "&propagation=none"))
            .caveats);
  };
  CHECK(caveats("case=A:mutation=each-gene&case=B:&vary=mutation-rate:0.5,1") ==
        in_quotes("A, mutation-rate 0.5") + " and " + in_quotes("A, mutation-rate 1") +
            " make the very same runs, since mutation-rate has no effect unless there is a "
            "mutation other than each-gene or adaptive.");
  CHECK_THAT(caveats("case=Random%20search:crossover=none,mutation=scramble"),
             ContainsSubstring("is not random search"));
  CHECK_THAT(caveats("preset=cellular&vary=replacement:parent,steady-state"),
             ContainsSubstring("one child a generation"));
  CHECK_THAT(caveats("preset=textbook&vary=elite:2,500"),
             ContainsSubstring("In " + in_quotes("elite 500") + ", elite 500 is too many"));
}

TEST_CASE("a population's curve is drawn from all of its runs or not at all") {
  const lab::Experiment whole =
      finished(experiment_from("preset=blocks&vary=parents:0.1,0.5&runs=1&budget=500"));
  lab::Experiment mixed = *lab::Experiment::make(whole.plan());
  lab::Trial from_file = *whole.trial(0);
  from_file.computed = false;
  from_file.snapshots.clear();
  mixed.add(from_file);
  mixed = finished(mixed);
  const lab::Figure figure = findings_for(mixed).figures[3];
  for (const Series& series : figure.chart.series)
    CHECK(series.points.empty() == (series.name == "parents 0.1"));
  CHECK_THAT(figure.caption, ContainsSubstring(in_quotes("parents 0.1") + " cannot be drawn"));
  mixed.add(*whole.trial(0));
  CHECK(mixed.corrections_in_words().empty());
  CHECK(lab::to_svg(findings_for(mixed).figures[3].chart) ==
        lab::to_svg(findings_for(whole).figures[3].chart));
}

TEST_CASE("the report holds everything, and the user's text stays text") {
  const lab::Experiment experiment = hare_and_tortoise();
  const lab::Findings findings = findings_for(experiment, {.instance = 1});
  const std::string html = lab::html_report(experiment, findings, "https://example.org/#a&b\"");
  CHECK_THAT(
      html, ContainsSubstring("<h1>&#60;b&#62;</h1>") && ContainsSubstring(findings.verdict) &&
                ContainsSubstring("30 seeds on Hard.") && ContainsSubstring("<td>70% of 30</td>") &&
                ContainsSubstring("<td>one-point</td>") && ContainsSubstring(">Diversity</text>") &&
                ContainsSubstring("href=\"https://example.org/#a&#38;b&#34;\""));
}

}  // namespace evodoku::test
