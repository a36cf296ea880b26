#pragma once

#include <string>

#include "lab/findings.hpp"

namespace evodoku::lab {

/// One file that needs no other and holds no script: the verdict, the charts, the tables, the plan
/// and the link. `link` is the page's address, if it is known, and then the fragment.
std::string html_report(const Experiment& experiment, const Findings& findings,
                        const std::string& link);

}  // namespace evodoku::lab
