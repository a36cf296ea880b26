#pragma once

#include <functional>

#include "base/rng.hpp"
#include "ga/birth.hpp"
#include "ga/scale.hpp"
#include "ga/structure.hpp"

namespace evodoku::ga {

/// Chooses a parent, and returns its rank.
using Selection = std::function<int(const Pool&, Birth&)>;

/// Any one of the best `share`.
Selection truncation(Rate share);

/// The best of `size` that are drawn at random.
Selection tournament(int size);

/// A lottery with one ticket each, and one more for each unit of lead over the worst. Tickets in
/// proportion to raw fitness would select almost at random where all differ by a few percent, and
/// fail below zero.
Selection roulette(Scale scale = Scale::steps);

/// A lottery with one ticket for the worst, two for the next, and so on.
Selection linear_rank();

/// Fitness sharing (Goldberg and Richardson, 1987): a tournament in which each one's lead over the
/// worst, plus one unit, is divided among all that differ from it in fewer than `radius` genes.
Selection sharing(int size, int radius, Scale scale = Scale::steps);

}  // namespace evodoku::ga
