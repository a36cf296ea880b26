#include <algorithm>
#include <memory>
#include <string>
#include <variant>

#include "base/text.hpp"
#include "problems/trials.hpp"

namespace evodoku::trials {

TEST_CASE("each function has its known values, by its fitness and by its check") {
  const auto [name, point, known] = GENERATE(table<std::string, Genes, double>({
      {"sphere", {0, 0}, 0},
      {"sphere", {1, -2, 3}, 14},
      {"rastrigin", {0, 0, 0}, 0},
      {"rastrigin", {1, 0.5, -0.25}, 31.3125},
      {"rosenbrock", {1, 1, 1}, 0},
      {"rosenbrock", {-1.2, 1}, 24.2},
      {"rosenbrock", {0, 1, 2}, 201},
      {"ackley", {0}, 0},
      {"ackley", {1, 1}, 3.6253849384403622},
      {"ackley", {0.5, -0.5}, 4.2536540265684115},
  }));
  CAPTURE(name, point);
  const std::string link = name + "&size=" + std::to_string(point.size()) + "&target=";
  const auto with_target = [&](double target) {
    return Trial(link + format_exact(target)).engine();
  };
  CHECK(std::abs(with_target(0)->fitness_of(point) + known) <= 1e-14 * known);
  CHECK(with_target(known)->space()->confirms(point));
  CHECK_FALSE(with_target(known - 1e-6)->space()->confirms(point));
}

TEST_CASE("textbook and memetic reach each function's target") {
  const std::string name = GENERATE("sphere", "rastrigin", "rosenbrock", "ackley");
  CAPTURE(name);
  CHECK(Trial(name).solved_of(10) >= 9);
  CHECK(Trial(name + "&preset=memetic").solved_of(10) == 10);
  CHECK(Trial(name + "&size=10&preset=memetic").solved_of(1) == 1);
}

TEST_CASE("they reach it with thirty variables too, but for textbook on Rosenbrock", "[slow]") {
  const std::string name = GENERATE("sphere", "rastrigin", "rosenbrock", "ackley");
  CAPTURE(name);
  CHECK(Trial(name + "&size=30&preset=memetic").solved_of(2) == 2);
  if (name != "rosenbrock") CHECK(Trial(name + "&size=30").solved_of(5) >= 4);
}

TEST_CASE("choosing to code a function in bits is enough, and its record has the variables") {
  const std::string name = GENERATE("sphere", "rastrigin", "rosenbrock", "ackley");
  const std::string encoding = GENERATE("binary", "gray");
  CAPTURE(name, encoding);
  const Trial trial(name + "&encoding=" + encoding);
  CHECK(trial.solved_of(10) >= 5);
  const std::unique_ptr<Engine> run = trial.finished();
  CHECK(run->genes(kBestEver).size() == 40);
  const Genes variables = std::get<Genes>(run->space()->fields(run->genes(kBestEver), "")[0].value);
  CHECK(Trial(name).engine()->fitness_of(variables) == run->state().best.fitness);
  trial.picture();
}

TEST_CASE("a function is pictured in any dimension, and its relief is lowest at the optimum") {
  const std::string name = GENERATE("sphere", "rastrigin", "rosenbrock", "ackley");
  CAPTURE(name);
  CHECK(refusal_of(name + "&size=1").empty() == (name != "rosenbrock"));
  CHECK_THAT(refusal_of(name + "&size=101"), ContainsSubstring("to 100"));
  for (const char* const size : {name == "rosenbrock" ? "4" : "1", "3", "100"})
    CHECK_FALSE(Trial(name + "&size=" + size).picture().relief);

  const Picture picture = Trial(name).picture();
  CHECK(picture.relief == Trial(name).picture().relief);
  const auto& [side, heights] = *picture.relief;
  const auto [low, high] = std::ranges::minmax_element(heights);
  CHECK((*low >= 0 && *high == 1));
  const auto at = static_cast<int>(low - heights.begin());
  const int row = at / side;
  const Picture::Area cross = picture.shapes[0].area;
  CHECK(std::abs(1.0 * (at % side) / side - (cross.x + cross.w) / 2) < 0.02);
  CHECK(std::abs(1.0 * row / side - (cross.y + cross.h) / 2) < 0.02);
}

}  // namespace evodoku::trials
