#pragma once

#include <string>
#include <utility>

#include "lab/analysis.hpp"
#include "lab/builtins.hpp"

// What an experiment's results come to, in sentences.

namespace evodoku::lab {

using Pair = std::pair<int, int>;

/// The two configurations that bear on the question, as the results stand.
Pair pair_for(const Question& question, const Experiment& experiment, const Analysis& analysis);
/// Empty unless the question has words for that pair, and its difference is more than chance.
std::string answer_in_words(const Question& question, const Experiment& experiment,
                            const Analysis& analysis);

/// Names the first of the ranking, and those that cannot be told from it.
std::string winner_in_words(const Experiment& experiment, const Analysis& analysis);
/// Which of the two ranks higher, why, and whether that is more than chance.
std::string comparison_in_words(const Experiment& experiment, const Analysis& analysis, Pair pair);

}  // namespace evodoku::lab
