#include "lab/builtins.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "lab/plans.hpp"

namespace evodoku::test {

TEST_CASE(
    "crossover wins on tight blocks and on tours and loses on scattered blocks, and breeding beats "
    "guessing",
    "[slow]") {
  const auto [name, budget, winners] =
      GENERATE(table<std::string, std::uint64_t, std::vector<std::string>>({
          {"building-blocks", 50'000, {"Two-point"}},
          {"linkage", 50'000, {"No crossover"}},
          {"tours", 15'000, {"eax", "edge"}},
          {"setting", 20'000, {}},
      }));
  const lab::Builtin& builtin = **lab::find_builtin(name);
  lab::Plan plan = lab::plan_of(builtin, true);
  plan.runs = 10;
  plan.budget = budget;
  plan.seed = GENERATE(1, 11);
  CAPTURE(name, plan.seed);
  const lab::Experiment experiment = finished(*lab::Experiment::make(plan));
  const lab::Findings findings = findings_for(experiment, {}, &builtin);
  CHECK_THAT(findings.verdict, ContainsSubstring(std::string(builtin.asks.answer)));
  for (std::size_t i = 0; i < winners.size(); ++i)
    CHECK(experiment.configurations()[findings.ranking[i]].name == winners[i]);
}

}  // namespace evodoku::test
