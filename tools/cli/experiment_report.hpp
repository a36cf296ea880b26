#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "cli/files.hpp"
#include "lab/findings.hpp"

namespace evodoku::cli {

using Pairs = std::vector<lab::Pair>;

/// The configurations with these names, two by two.
Result<Pairs> find_pairs(const lab::Experiment& experiment, const std::vector<std::string>& names);

/// In Markdown, lined up for a terminal. Without `pairs`, the findings' pair is compared, and the
/// best with each other one.
std::string experiment_report(const lab::Experiment& experiment, const lab::Analysis& analysis,
                              const lab::Findings& findings, Pairs pairs);

/// The heat map's, and then each figure's.
std::vector<std::filesystem::path> chart_files(const std::filesystem::path& folder);
std::vector<FileText> charts_as_files(const std::filesystem::path& folder,
                                      const lab::Findings& findings);

}  // namespace evodoku::cli
