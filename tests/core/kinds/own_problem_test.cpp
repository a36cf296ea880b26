#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <string>

#include "evodoku.hpp"
#include "fixtures.hpp"

namespace evodoku::test {
namespace {

using Shape = OwnProblem::Genome;

double sum_of(const Genes& genes) { return std::reduce(genes.begin(), genes.end()); }

double genes_in_place(const Genes& genes) {
  double count = 0;
  for (std::size_t i = 0; i < genes.size(); ++i)
    count += genes[i] == static_cast<double>(i) ? 1 : 0;
  return count;
}

/// Of a round trip between points on a line.
double there_and_back(const Genes& genes) {
  double length = 0;
  for (std::size_t i = 0; i < genes.size(); ++i)
    length += std::abs(genes[i] - genes[(i + 1) % genes.size()]);
  return length;
}

TEST_CASE("every preset solves a problem of one's own, with each kind of genome") {
  const OwnProblem problem = GENERATE(
      OwnProblem{.length = 30, .objective = sum_of, .target = 30},
      OwnProblem{Shape::integers, 8, -3, 2, sum_of, true, -24},
      OwnProblem{
          .genome = Shape::permutation, .length = 8, .objective = genes_in_place, .target = 8},
      OwnProblem{.genome = Shape::tour,
                 .length = 10,
                 .objective = there_and_back,
                 .minimise = true,
                 .target = 18},
      OwnProblem{Shape::reals, 3, -2, 5, sum_of, true, -5.9});
  for (const char* const preset : {"textbook", "cellular", "memetic", "climber", "annealing"}) {
    CAPTURE(problem.genome, preset);
    const EvolveResult result = evolve(problem, {.preset = preset});
    REQUIRE(result.solved());
    REQUIRE(std::ssize(result.genome) == problem.length);
    CHECK(result.objective == problem.objective(result.genome));
    CHECK((problem.minimise ? result.objective <= problem.target
                            : result.objective >= problem.target));
    CHECK(result.link.empty());
    CHECK(evolve(problem, {.preset = preset}).digest == result.digest);
    CHECK(evolve(problem, {.preset = preset, .seed = 2}).digest != result.digest);
  }
}

TEST_CASE("an objective sees reals within their bounds, in any encoding, and so does the result") {
  int strays = 0;
  const auto objective = [&](const Genes& genes) {
    strays +=
        genes.size() != 2 || std::ranges::min(genes) < 10 || std::ranges::max(genes) > 11 ? 1 : 0;
    return sum_of(genes);
  };
  const auto [encoding, mutation] = GENERATE(table<std::string, std::string>(
      {{"real", "polynomial"}, {"binary", "flip"}, {"gray", "flip"}}));
  const EvolveResult result = evolve(OwnProblem{Shape::reals, 2, 10, 11, objective},
                                     {.settings = {{"encoding", encoding},
                                                   {"crossover", "uniform"},
                                                   {"mutation", mutation},
                                                   {"max-generations", "30"}}});
  CHECK(result.status == "finished");
  CHECK(result.objective == objective(result.genome));
  CHECK(result.objective > 21.9);
  CHECK(strays == 0);
}

TEST_CASE("the smallest and the largest problems of one's own run") {
  const auto [genome, shortest] = GENERATE(table<Shape, int>({{Shape::bits, 1},
                                                              {Shape::integers, 1},
                                                              {Shape::permutation, 2},
                                                              {Shape::tour, 3},
                                                              {Shape::reals, 1}}));
  for (const int length : {shortest, 100'000}) {
    CAPTURE(genome, length);
    const EvolveResult result =
        evolve(OwnProblem{genome, length, -1e9, 1e9, sum_of},
               {.settings = {{"population", "2"}, {"elite", "1"}, {"max-generations", "5"}}});
    CHECK(result.status == "finished");
    CHECK(std::ssize(result.genome) == length);
  }
}

TEST_CASE("a bad problem of one's own is refused with the cause") {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const auto [problem, cause] = GENERATE_COPY(table<OwnProblem, std::string>({
      {{.length = 5}, "no objective"},
      {{.objective = sum_of}, "length must be from 1 to 100,000, not 0"},
      {{.length = -1, .objective = sum_of}, "not -1"},
      {{.length = 100'001, .objective = sum_of}, "100,000"},
      {{Shape::tour, 2, 0, 1, sum_of}, "from 3"},
      {{Shape::reals, 2, 1, 1, sum_of}, "low must be below high"},
      {{Shape::reals, 2, 0, kInfinity, sum_of}, "finite"},
      {{Shape::reals, 2, std::nan(""), 1, sum_of}, "finite"},
      {{Shape::integers, 2, 0, 2.5, sum_of}, "whole numbers"},
      {{Shape::integers, 2, 0, 1e10, sum_of}, "whole numbers"},
  }));
  const EvolveResult result = evolve(problem);
  CHECK(result.status == "invalid");
  CHECK_THAT(result.error, ContainsSubstring(cause));
}

TEST_CASE("an objective that fails, a bad option and the caller each end the run") {
  OwnProblem problem = {.length = 20, .objective = sum_of};
  CHECK_THAT(evolve(problem, {.settings = {{"crossover", "pmx"}}}).error,
             ContainsSubstring("crossover must be"));
  const EvolveResult cut = evolve(
      problem, {.settings = {{"stall", "0"}}, .keep_going = [](const EvolveProgress& progress) {
                  return progress.objective < 20;
                }});
  CHECK(cut.stop_reason == "time-limit");
  CHECK(cut.objective == 20);

  problem.objective = [](const Genes& /*genes*/) { return std::nan(""); };
  for (const char* const preset : {"textbook", "memetic"}) {
    const EvolveResult failed = evolve(problem, {.preset = preset});
    CHECK(failed.stop_reason == "failed");
    CHECK_THAT(failed.error, ContainsSubstring("not a finite number"));
  }
  problem.objective = [](const Genes& /*genes*/) -> double { throw std::range_error("Mine."); };
  CHECK_THROWS_AS(evolve(problem), std::range_error);
}

}  // namespace
}  // namespace evodoku::test
