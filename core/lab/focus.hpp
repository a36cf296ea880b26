#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/fragment.hpp"
#include "lab/plan.hpp"

namespace evodoku::lab {

/// What the reader of an experiment has chosen to look at. Its link holds this too, so that another
/// reader gets the same verdict.
struct Focus {
  /// The one instance, if not all.
  std::optional<int> instance;
  /// The configurations that are compared, if not those of the question.
  std::optional<std::pair<int, int>> pair;
  /// Those ticked for the charts, in the order of ticking.
  std::optional<std::vector<int>> lines;

  bool operator==(const Focus&) const = default;
};

/// Moves the focus's keys out of a link's.
std::vector<Parameter> take_focus_keys(std::vector<Parameter>& parameters);
/// Adds a warning for each key that does not fit the plan.
Focus parse_focus(const std::vector<Parameter>& keys, const Plan& plan,
                  std::vector<std::string>& warnings);
/// To follow the plan's link.
std::string link_suffix(const Focus& focus);

}  // namespace evodoku::lab
