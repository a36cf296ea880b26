#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lab/experiment.hpp"

// Runs as CSV. A row holds the whole trial, so it is also how a worker reports one and how an
// interrupted experiment is taken up again.

namespace evodoku::lab {

/// Quoted where it must be, and never a formula to a spreadsheet.
std::string csv_text(std::string_view text);

// Lines, without their ends.
std::string csv_header(const Experiment& experiment);
std::string csv_row(const Experiment& experiment, const Trial& trial);

/// Nothing unless this experiment could have written exactly this row.
std::optional<Trial> parse_csv_row(const Experiment& experiment, std::string_view row);

/// A row for each finished run.
std::string tidy_csv(const Experiment& experiment);
/// A row for each improvement and for each run's end, for IOHanalyzer's import of custom CSV.
std::string ioh_csv(const Experiment& experiment);

}  // namespace evodoku::lab
