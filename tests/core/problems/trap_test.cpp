#include <string>

#include "problems/trials.hpp"

namespace evodoku::trials {

TEST_CASE("a trap's block scores most with all 1s, and next most with none") {
  const auto [keys, bits, score] = GENERATE(table<std::string, Genes, int>({
      {"block=3", {1, 1, 1, 1, 1, 1}, 6},
      {"block=3", {0, 0, 0, 0, 0, 0}, 4},
      {"block=3", {1, 1, 1, 0, 1, 0}, 4},
      {"block=3", {1, 0, 1, 0, 1, 0}, 1},
      {"block=3&linkage=scattered", {1, 0, 1, 0, 1, 0}, 5},
      {"block=2&linkage=scattered", {1, 0, 1, 1, 0, 0}, 3},
      {"block=6", {1, 1, 1, 1, 1, 0}, 0},
  }));
  CAPTURE(keys, bits);
  const std::string link = "trap&size=6&" + keys + "&target=";
  const auto with_target = [&](int target) { return Trial(link + std::to_string(target)); };
  CHECK(with_target(6).engine()->fitness_of(bits) == score);
  CHECK(with_target(score).engine()->space()->confirms(bits));
  CHECK_FALSE(with_target(score + 1).engine()->space()->confirms(bits));
  with_target(6).picture();
}

TEST_CASE("a trap is a whole number of blocks") {
  CHECK(Trial("trap&block=3").problem().details() == "20 blocks of 3 bits");
  Trial("trap&size=1000&block=2").picture();
  CHECK_THAT(refusal_of("trap&size=32"), ContainsSubstring("multiple of block, which is 5"));
  CHECK_THAT(refusal_of("trap&block=1"), ContainsSubstring("from 2 to 8"));
  CHECK_THAT(refusal_of("trap&linkage=loose"), ContainsSubstring("tight or scattered"));
}

TEST_CASE("only a crossover that keeps blocks whole gets out of the trap", "[slow]") {
  CHECK(Trial("trap").solved_of(10) >= 9);
  for (const std::string keys : {"preset=cellular", "preset=memetic"})
    CHECK(Trial("trap&" + keys).solved_of(2) == 2);
  for (const std::string keys :
       {"crossover=uniform", "linkage=scattered", "preset=climber", "preset=annealing"})
    CHECK(Trial("trap&" + keys).solved_of(3) == 0);
}

}  // namespace evodoku::trials
