#pragma once

#include <string>
#include <vector>

#include "base/fragment.hpp"
#include "cli/output.hpp"
#include "cli/source.hpp"

namespace evodoku::cli {

struct ExperimentArguments {
  /// A link, a built-in experiment's name, "all" or nothing.
  std::string plan;
  bool quick = false;
  /// The flags that are also keys of a link.
  std::vector<Parameter> keys;
  InputOptions puzzles;
  std::vector<std::string> scripts;

  int jobs = 1;
  std::string shard;
  std::string out;
  std::vector<std::string> merge;

  bool dry_run = false;
  bool csv = false;
  std::vector<std::string> compare;
  std::string ioh;
  std::string svg;
  std::string report;
  bool time = false;
};

Exit experiment_command(const ExperimentArguments& arguments);

}  // namespace evodoku::cli
