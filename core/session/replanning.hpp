#pragma once

#include <string>
#include <vector>

#include "settings/spec.hpp"

namespace evodoku {

/// Takes out the edits that can no longer be made, with a warning for each.
void drop_misfits(RunSpec& spec, std::vector<std::string>& warnings);

/// Makes what `wanted` changes in `now` hold from the start of the run. The edits of other settings
/// stay where they fit.
RunSpec replanned(RunSpec spec, const Settings& now, const Settings& wanted,
                  std::vector<std::string>& warnings);

}  // namespace evodoku
