#pragma once

#include <filesystem>
#include <fstream>

#include "base/result.hpp"
#include "lab/experiment.hpp"

// The CSV file that keeps an experiment's runs.

namespace evodoku::cli {

/// Adds the file's runs to the experiment. A last line that was cut off is left out.
Failure read_rows(const std::filesystem::path& path, lab::Experiment& experiment);

/// Reads what the file already holds and opens it for more. Any other experiment's file is refused
/// and left as it is.
Result<std::ofstream> resume_rows(const std::filesystem::path& path, lab::Experiment& experiment);

}  // namespace evodoku::cli
