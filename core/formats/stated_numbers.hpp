#pragma once

#include "base/result.hpp"
#include "formats/imported.hpp"

namespace evodoku {

/// Where the setter's text gives a rule another number than its clues have, as in "differ by at
/// least 4", gives them that number. It fails, quoting the sentence, if it is unclear which are
/// meant.
Failure follow_stated_numbers(Intake& intake);

}  // namespace evodoku
