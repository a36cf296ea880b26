#pragma once

#include <map>
#include <string>
#include <vector>

#include "lab/experiment.hpp"

// Runs as CSV. A row names its run exactly, so it is also how the command line resumes.

namespace evodoku::lab {

/// What someone has added to a runs file in a spreadsheet.
struct Additions {
  using Fields = std::vector<std::string>;

  Fields columns;
  /// By the trial's index.
  std::map<int, Fields> cells;
  std::vector<Fields> lines;
};

// Lines, without their ends.
/// Some rows do not tell the whole plan, so the header then ends in the plan's link.
std::string csv_header(const Experiment& experiment, bool with_plan,
                       const Additions& additions = {});
std::string csv_row(const Experiment& experiment, const Trial& trial);

/// A row for each finished run.
std::string tidy_csv(const Experiment& experiment, const Additions& additions = {});

}  // namespace evodoku::lab
