#include <string>

#include "problems/trials.hpp"

namespace evodoku::trials {

TEST_CASE("OneMax counts the ones") {
  const Trial trial("onemax&size=5");
  CHECK(trial.engine()->fitness_of(Genes{1, 0, 1, 1, 0}) == 3);
  CHECK(trial.engine()->space()->confirms(Genes(5, 1)));
  CHECK_FALSE(trial.engine()->space()->confirms(Genes{1, 1, 1, 1, 0}));
  CHECK(trial.picture().shapes.size() == 5);
  CHECK_THAT(refusal_of("onemax&size=10001"), ContainsSubstring("from 2 to 10,000"));
}

TEST_CASE("every preset solves OneMax and the phrase, and ends by itself if it cannot") {
  const std::string problem = GENERATE("onemax", "phrase");
  const std::string preset = GENERATE("textbook", "cellular", "memetic", "climber", "annealing");
  CAPTURE(problem, preset);
  CHECK(Trial(problem + "&preset=" + preset).solved_of(3) == 3);
  CHECK(Trial(problem + "&size=8&target=none&preset=" + preset).finished()->state().stop() ==
        ga::Stop::stalled);
}

TEST_CASE("textbook and memetic solve long strings", "[slow]") {
  const std::string problem = GENERATE("onemax&size=1000", "onemax&size=10000", "phrase&size=1000");
  const std::string preset = GENERATE("textbook", "memetic");
  CAPTURE(problem, preset);
  CHECK(Trial(problem + "&preset=" + preset).solved_of(1) == 1);
}

}  // namespace evodoku::trials
