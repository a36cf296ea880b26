#pragma once

#include <functional>
#include <optional>

#include "cli/output.hpp"

namespace evodoku::cli {

using Task = std::function<Printout()>;

/// Runs tasks on `jobs` threads (0: one a core) and hands their results to `deliver` in order.
/// Only one thread at a time calls `next`, or `deliver`. Memory does not grow with the batch.
void run_in_order(int jobs, const std::function<std::optional<Task>()>& next,
                  const std::function<void(const Printout&)>& deliver);

}  // namespace evodoku::cli
