#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cli/experiment_command.hpp"
#include "cli/experiment_rows.hpp"
#include "lab/experiment.hpp"

namespace evodoku::cli {

/// Part `number` of `count`, from 1.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;
};

Result<Shard> parse_shard(std::string_view text);

/// Runs what the shard lacks. Any file gets each row at once; `--csv` prints all, in order.
void run_shard(lab::Experiment& experiment, const ExperimentArguments& arguments,
               const Shard& shard, RowsFile* file);
/// Computes trials that it has only from a file.
void run_again(lab::Experiment& experiment, const ExperimentArguments& arguments,
               const std::vector<int>& indices);

}  // namespace evodoku::cli
