#pragma once

#include <string>
#include <vector>

#include "fixtures.hpp"
#include "lab/experiment.hpp"
#include "lab/findings.hpp"
#include "lab/plan_link.hpp"

namespace evodoku::test {

inline lab::Plan plan_from(const std::string& keys) {
  std::vector<std::string> warnings;
  const Result<lab::PlanLink> link = lab::parse_plan_link("#view=lab&" + keys, warnings);
  REQUIRE(link);
  CAPTURE(warnings);
  REQUIRE(warnings.empty());
  return link->plan;
}

inline lab::Experiment experiment_from(const std::string& keys) {
  const Result<lab::Experiment> experiment = lab::Experiment::make(plan_from(keys));
  INFO((experiment ? "" : experiment.error().message));
  REQUIRE(experiment);
  return *experiment;
}

inline lab::Trial run_trial(const lab::Experiment& experiment, int index) {
  for (lab::TrialRun run(experiment, index);;) {
    if (const std::optional<lab::Trial> trial = run.advance()) return *trial;
  }
}

inline lab::Experiment finished(lab::Experiment experiment) {
  for (const int index : experiment.missing()) experiment.add(run_trial(experiment, index));
  return experiment;
}

/// A made-up run that starts at 200 and ends with this score.
inline void add(lab::Experiment& experiment, lab::Place place, std::uint32_t work,
                int score = 243) {
  experiment.add({.index = experiment.index_of(place),
                  .ending = score == 243                      ? lab::Ending::solved
                            : work < experiment.plan().budget ? lab::Ending::stall
                                                              : lab::Ending::budget,
                  .work = work,
                  .improvements = {{1, 200}, {work, static_cast<double>(score)}}});
}

inline lab::Findings findings_for(const lab::Experiment& experiment, const lab::Focus& focus = {},
                                  const lab::Builtin* builtin = nullptr) {
  return lab::findings_of(experiment, lab::analyse(experiment, focus.instance),
                          lab::audit_of(experiment.plan()), focus, builtin);
}

inline std::string in_quotes(const std::string& name) { return "\u201C" + name + "\u201D"; }

inline std::string two_puzzles() {
  return "&puzzle=" + std::string(kEasy) + "::Easy&puzzle=" + std::string(kHard) + "::Hard&seed=1";
}

}  // namespace evodoku::test
