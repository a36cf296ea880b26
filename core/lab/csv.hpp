#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/experiment.hpp"

// Runs as CSV. A row names its run exactly, so it is also how the command line resumes.

namespace evodoku::lab {

/// Quoted where it must be, and never a formula to a spreadsheet.
std::string csv_text(std::string_view text);
/// The fields of a line, as they were before csv_text().
std::vector<std::string> csv_fields(std::string_view line, char separator);

// Lines, without their ends.
std::string csv_header(const Experiment& experiment);
std::string csv_row(const Experiment& experiment, const Trial& trial);

/// Nothing unless this experiment could have written exactly this row.
std::optional<Trial> parse_csv_row(const Experiment& experiment, std::string_view row);

/// A row for each finished run.
std::string tidy_csv(const Experiment& experiment);

}  // namespace evodoku::lab
