#include "learn/lessons.hpp"

#include <fstream>
#include <map>
#include <memory>
#include <sstream>
#include <utility>

#include "exact/solver.hpp"
#include "fixtures.hpp"
#include "grids/sudoku_problem.hpp"
#include "learn/figures.hpp"

namespace evodoku::test {
namespace {

constexpr int kSeeds = 40;

std::vector<Lesson> the_lessons() {
  std::stringstream text;
  text << std::ifstream(EVODOKU_ROOT "/assets/lessons.txt").rdbuf();
  Result<std::vector<Lesson>> lessons = parse_lessons(text.str());
  INFO((lessons ? "" : lessons.error().message));
  REQUIRE(lessons);
  for (Lesson& lesson : *lessons) {
    if (lesson.exercise() == nullptr) continue;
    const Script answer(lesson.exercise()->answer);
    for (LessonStep& step : lesson.steps) step = with_script(step, answer);
  }
  return *lessons;
}

/// Runs each link once for each seed, however many claims are made of it.
class Runs {
 public:
  double figure(const std::string& name, Link link, int seed) {
    link.spec.seed = seed;
    if (name == "third-generation-mean") {
      Run early(link.spec);
      for (int generation = 0; generation <= 3; ++generation) early.advance(kNoWorkLimit);
      return early.population().mean_fitness();
    }
    if (name == "optimum") {
      const std::unique_ptr<Checker> checker = link.spec.problem->checker(Checker::kBudget);
      while (!checker->finished()) checker->advance(Checker::kBudget);
      return checker->optimum().value();
    }
    const auto [at, is_new] = runs_.try_emplace(write_link(link), link.spec);
    if (is_new) at->second.run_to(link.until.value_or(kNoWorkLimit));
    Genes solution;
    if (name == "wrong") {
      ExactSolver solver(*puzzle_in(*link.spec.problem));
      solver.finish();
      const Grid grid = solver.solution().value();
      solution.assign(grid.begin(), grid.end());
    }
    return figure_of(name, at->second, solution).value();
  }

 private:
  std::map<std::string, Run> runs_;
};

}  // namespace

TEST_CASE("every lesson predicts, changes one thing and explains, with figures that exist") {
  const std::vector<Lesson> lessons = the_lessons();
  REQUIRE(lessons.size() == 18);
  for (const Lesson& lesson : lessons) {
    CAPTURE(lesson.name);
    CHECK(std::ranges::count_if(
              lesson.steps, [](const LessonStep& step) { return step.options.size() >= 2; }) == 1);
    CHECK(std::ranges::count_if(
              lesson.steps, [](const LessonStep& step) { return step.change.has_value(); }) == 1);
    CHECK(std::ranges::count_if(lesson.steps, [](const LessonStep& step) {
            return step.explains && !step.claims.empty();
          }) == 1);
    for (const LessonStep& step : lesson.steps) {
      if (step.change)
        CHECK_THAT(step.text, ContainsSubstring(std::string(step.change->setting->label)));
      Run run(step.run.value().spec);
      run.advance(kNoWorkLimit);
      CHECK_THAT(fill_in(step.text, run, run.genes(0)),
                 !ContainsSubstring("\u2026") && !ContainsSubstring("{"));
    }
  }
  CHECK_THAT(error_of(parse_lessons("lesson: a | b | c\nstep: d\ntxet: e")),
             ContainsSubstring("\"txet\""));
}

TEST_CASE("a released lesson keeps its steps and its options, to which saved progress refers") {
  const std::vector<Lesson> lessons = the_lessons();
  // Its steps, and its right option.
  const std::map<std::string, std::pair<int, int>> released = {
      {"fitness", {5, 2}},   {"selection", {4, 1}},     {"encoding", {4, 0}},
      {"crossover", {5, 2}}, {"pressure", {4, 1}},      {"variety", {4, 1}},
      {"optima", {4, 2}},    {"geometric", {4, 1}},     {"hybrids", {7, 0}},
      {"rules", {4, 2}},     {"write-fitness", {4, 2}}, {"write-crossover", {4, 1}}};
  for (const auto& [name, shape] : released) {
    CAPTURE(name);
    const auto lesson = std::ranges::find(lessons, name, &Lesson::name);
    REQUIRE(lesson != lessons.end());
    CHECK(std::ssize(lesson->steps) == shape.first);
    CHECK(lesson->question().options.size() == 3);
    CHECK(lesson->question().right_option == shape.second);
  }
}

TEST_CASE("no run that a learner waits for lasts more than a quarter of a minute", "[slow]") {
  for (const Lesson& lesson : the_lessons()) {
    for (const LessonStep& step : lesson.steps) {
      const Link link = step.change ? step.run_with(*step.change) : *step.run;
      if (!link.run || step.speaks_of_the_end()) continue;
      Run run(link.spec);
      run.run_to(link.until.value_or(kNoWorkLimit));
      CAPTURE(step.title);
      CHECK(run.counters().generations <= 15U * link.speed.value());
    }
  }
}

TEST_CASE("the runs that a lesson compares have the same limit, unless that is what it changes",
          "[slow]") {
  for (const Lesson& lesson : the_lessons()) {
    const LessonStep& step = *std::ranges::find_if(
        lesson.steps, [](const LessonStep& each) { return each.change.has_value(); });
    if (step.change->setting->key == "max-evaluations" || step.change->setting->key == "stall")
      continue;
    CAPTURE(lesson.name);
    // Patience would end each run at a point of its own.
    CHECK(step.run->spec.settings.stall == 0);
    std::array runs = {Run(step.run->spec), Run(step.run_with(*step.change).spec)};
    for (Run& run : runs) run.run_to(step.run->until.value_or(kNoWorkLimit));
    for (const int side : {0, 1})
      CHECK(
          (figure_of("solved", runs[side], {}) == 1 || runs[side].work() >= runs[1 - side].work()));
  }
}

TEST_CASE("each lesson's claims hold across seeds", "[slow]") {
  for (const Lesson& lesson : the_lessons()) {
    Runs runs;
    for (const LessonStep& step : lesson.steps) {
      for (const std::string& claim : step.claims) {
        std::string figure;
        std::string bound;
        std::string in;
        char relation = 0;
        int percent = 0;
        REQUIRE(std::istringstream(claim) >> figure >> relation >> bound >> in >> percent);
        const auto holds = [&](int seed) {
          const double value = runs.figure(figure, *step.run, seed);
          const double limit =
              bound.starts_with("before")
                  ? runs.figure(figure, step.baseline.value(), seed) + std::stod(bound.substr(6))
                  : std::stod(bound);
          return relation == '<' ? value < limit : value > limit;
        };
        int held = 0;
        for (int seed = 1; seed <= kSeeds; ++seed) held += holds(seed) ? 1 : 0;
        CAPTURE(lesson.name, claim);
        CHECK(100 * held >= percent * kSeeds);
        // Lessons use the default seed, so this is the run that the learner sees.
        CHECK(step.run->spec.seed == 1);
        CHECK(holds(1));
      }
    }
  }
}

}  // namespace evodoku::test
