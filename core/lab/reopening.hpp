#pragma once

#include <string_view>

#include "lab/runs_file.hpp"

// From the rows of a runs file back to an experiment.

namespace evodoku::lab {

/// Adds the file's runs, and returns what else it holds. It adds none if any is another plan's.
Result<Additions> add_runs(Experiment& experiment, const RunsFile& file);

/// The plan is the header's, or else is worked out from the rows' links. `title` is for such a
/// plan, unless it is a built-in one.
Result<Experiment> experiment_in(const RunsFile& file, std::string_view title);

}  // namespace evodoku::lab
