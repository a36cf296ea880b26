#pragma once

#include <string>

#include "lab/analysis.hpp"

// What the runs really spent, which a stall or the generation limit can make less than the budget.

namespace evodoku::lab {

/// Whether a limit ended the runs of `b` well before those of `a` had ended.
bool outspends(const Analysis& analysis, int a, int b);
/// Whether that was a generation limit that the plan does not set out to test. A lead of `a` then
/// shows nothing. A stall is different: there the run itself had stopped making progress.
bool is_unfair(const Experiment& experiment, const Analysis& analysis, int a, int b);

/// Of two configurations of which `a` outspends `b`.
std::string gap_in_words(const Experiment& experiment, const Analysis& analysis, int a, int b);
/// Of all. Empty until a run has finished.
std::string spending_in_words(const Experiment& experiment, const Analysis& analysis);

}  // namespace evodoku::lab
