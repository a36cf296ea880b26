#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "run/report.hpp"
#include "run/run.hpp"

namespace evodoku {

/// Asked every millisecond or so. Returning false ends the run with the reason `time-limit`.
using KeepGoing = std::function<bool(const Run&)>;

/// Runs to the end, or to `until`. The exact solver gets a small share of the time beside a run
/// that lasts, so a problem with no solution is found out while a quick solve pays nothing.
/// Leaves `seconds` and `warnings` to the caller.
Report solve_spec(const RunSpec& spec, std::optional<std::uint64_t> until = std::nullopt,
                  const KeepGoing& keep_going = {},
                  const std::function<void(const Run&)>& on_generation = {});

/// Adds what the exact solver has to say once the run is over: whether a solution is the only one,
/// or else the optimum. Assuming that it is the only one cannot clear a doubt.
void judge(Report& report, const Problem& problem, bool assume_unique = false);

}  // namespace evodoku
