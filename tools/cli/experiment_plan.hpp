#pragma once

#include <string>
#include <vector>

#include "cli/experiment_command.hpp"
#include "lab/experiment.hpp"
#include "lab/focus.hpp"

// From the arguments to an experiment. It reads files, and changes none.

namespace evodoku::cli {

/// The flags as a link's keys, with those for `--puzzles` and `--script`.
Result<std::vector<Parameter>> keys_of(const ExperimentArguments& arguments,
                                       std::vector<std::string>& warnings);

struct Planned {
  /// With the runs of `--merge` and `--out`.
  lab::Experiment experiment;
  lab::Focus focus;
};

Result<Planned> plan_experiment(const ExperimentArguments& arguments,
                                const std::vector<Parameter>& keys,
                                std::vector<std::string>& warnings);

}  // namespace evodoku::cli
