#include "ga/generation.hpp"

#include <cmath>
#include <functional>
#include <set>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

namespace evodoku::ga::test {
namespace {

using Point = std::span<double>;
using PointView = std::span<const double>;

/// One real gene, whose fitness and goal each test chooses.
struct OnALine {
  using Gene = double;
  std::function<Fitness(double, Context&)> height = [](double x, Context& /*context*/) {
    return -x * x;
  };
  std::function<bool(double)> goal = [](double /*x*/) { return false; };

  static int gene_count() { return 1; }
  static void randomise(Point point, Context& context) {
    point[0] = context.rng.below(1000) / 100.0;
  }
  Fitness fitness(PointView point, Context& context) const { return height(point[0], context); }
  bool is_solution(PointView point, Fitness /*fitness*/) const { return goal(point[0]); }
};

Setup<double> line_setup() {
  return {.population = 10,
          .crossover = [](PointView a, PointView b, Point child,
                          Context& /*context*/) { child[0] = (a[0] + b[0]) / 2; },
          .crossover_rate = Rate::percent(70),
          .mutation = [](Point child,
                         Context& context) { child[0] += (context.rng.below(201) - 100) / 100.0; },
          .limits = {.evaluations = 500}};
}

/// Takes five random steps for each child.
struct Wander {
  int left = 0;
  void start(Point /*child*/, Context& /*context*/) { left = 5; }
  bool finished() const { return left == 0; }
  void advance(Point child, int most_steps, Context& context) {
    for (; left > 0 && most_steps > 0; --left, --most_steps)
      child[0] += context.rng.below(3) / 64.0;
  }
};

struct Listener : Observer {
  std::function<void(Stage, const Birth&)> on;
  Notes taken;

  void hear(Stage stage, const Birth& birth) override { on(stage, birth); }
  Notes* notes() override { return &taken; }
};

std::vector<double> state_of(const auto& evolution) {
  std::vector<double> state = {static_cast<double>(evolution.state().birth.rng.state() >> 12)};
  for (int rank = 0; rank < evolution.population().size(); ++rank)
    state.insert(state.end(), {evolution.population().genome(rank)[0],
                               static_cast<double>(evolution.population().id(rank))});
  return state;
}

}  // namespace

TEST_CASE(
    "a run that pauses anywhere, is copied and is observed gives what an undisturbed one does") {
  Evolution whole(OnALine{}, line_setup(), GENERATE(range(1, 6)), Wander{});
  auto paused = whole;
  REQUIRE(evolve(whole) == Stop::evaluations);

  Rng chance(1);
  int mid_births = 0;
  int births = 0;
  Listener listener;
  listener.on = [&](Stage stage, const Birth& /*birth*/) {
    births += stage == Stage::born ? 1 : 0;
  };
  while (paused.state().stop() == Stop::none) {
    auto checkpoint = paused;
    generation(checkpoint, [&] { return chance.below(3); }, &listener);
    paused = checkpoint;
    mid_births += paused.state().mid_birth ? 1 : 0;
  }
  CHECK(state_of(paused) == state_of(whole));
  CHECK(births == 500);
  CHECK(mid_births > 100);
}

TEST_CASE("an observer hears each stage in order, with the child's identity and its parents") {
  Evolution evolution(OnALine{}, line_setup(), 1);
  std::vector<Stage> stages;
  std::set<std::uint64_t> born;
  Listener listener;
  listener.on = [&](Stage stage, const Birth& birth) {
    stages.push_back(stage);
    const Population<double>& population = evolution.population();
    if (stage == Stage::crossed) {
      const double first = population.genome(birth.parents[0])[0];
      const double last = population.genome(birth.parents[birth.parent_count - 1])[0];
      REQUIRE(population.child()[0] == (first + last) / 2);
      REQUIRE(born.contains(population.id(birth.parents[0])));
    }
    if (stage != Stage::born) return;
    REQUIRE(born.insert(birth.id).second);
    REQUIRE(stages == (birth.id <= 10 ? std::vector{Stage::created, Stage::born}
                                      : std::vector{Stage::crossed, Stage::mutated, Stage::born}));
    stages.clear();
  };
  evolve(evolution, &listener);
  CHECK(born.size() == 500);
}

TEST_CASE("the best fitness need not mean solved, nor a solution have it") {
  Evolution flat(OnALine{.height = [](double /*x*/, Context& /*context*/) { return 1e300; }},
                 line_setup(), 1);
  CHECK(evolve(flat) == Stop::evaluations);

  Evolution misled(OnALine{.goal = [](double x) { return x > 9; }},
                   {.population = 500, .limits = {.evaluations = 500}}, GENERATE(range(1, 6)));
  REQUIRE(evolve(misled) == Stop::solved);
  CHECK(misled.best_ever()[0] > 9);
  CHECK(misled.state().best.fitness == misled.population().fitness(misled.population().size() - 1));
}

TEST_CASE("any operator may fail with a message, and nothing runs after it") {
  int calls_after = 0;
  const auto step = [&](Context& context, bool fails) {
    calls_after += context.failure ? 1 : 0;
    if (fails && static_cast<Birth&>(context).id == 25) context.fail("Line 3 is wrong.");
  };
  const int culprit = GENERATE(range(0, 5));
  Evolution evolution(
      OnALine{.height = [&](double x, Context& context) { return step(context, culprit == 0), x; }},
      {.population = 10,
       .selection = [&](const Pool& /*pool*/,
                        Context& context) { return step(context, culprit == 1), 0; },
       .crossover =
           [&](PointView a, PointView /*b*/, Point child, Context& context) {
             child[0] = a[0];
             step(context, culprit == 2);
           },
       .mutation = [&](Point /*child*/, Context& context) { step(context, culprit == 3); },
       .replacement = {[](const Ranking& /*ranking*/) { return 4; },
                       [&](const Ranking& /*ranking*/, Birth& birth) {
                         return step(birth, culprit == 4), Fate{};
                       }}},
      1);
  REQUIRE(evolve(evolution) == Stop::failed);
  CHECK(evolution.state().birth.failure->message == "Line 3 is wrong.");
  CHECK(evolution.state().progress.evaluations == 25);
  CHECK(evolution.population().size() == 10);
  CHECK(calls_after == 0);
}

TEST_CASE("a fitness that cannot be ranked is a failure") {
  const double height = GENERATE(NAN, INFINITY);
  Evolution evolution(OnALine{.height = [=](double /*x*/, Context& /*context*/) { return height; }},
                      line_setup(), 1);
  CHECK(evolve(evolution) == Stop::failed);
  CHECK(evolution.population().size() == 0);
}

TEST_CASE("replacement is an operator: here a child competes only with its own parent") {
  Setup<double> setup = line_setup();
  setup.crossover = {};
  setup.selection = [](const Pool& /*pool*/, Context& context) { return context.index; };
  setup.replacement = {&Ranking::size, [](const Ranking& ranking, Birth& birth) {
                         return Fate{birth.parents[0], true,
                                     birth.fitness > ranking.fitness(birth.parents[0])};
                       }};
  setup.limits.evaluations = 5000;
  Evolution evolution(OnALine{}, setup, GENERATE(range(1, 6)));
  evolve(evolution);
  // Ten climbers, which all reach the top.
  CHECK(evolution.population().size() == 10);
  CHECK(evolution.population().fitness(9) > -0.05);
}

}  // namespace evodoku::ga::test
