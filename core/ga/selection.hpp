#pragma once

#include <functional>

#include "base/rng.hpp"
#include "ga/context.hpp"
#include "ga/scale.hpp"
#include "ga/structure.hpp"

namespace evodoku::ga {

/// Chooses a parent, and returns its rank.
using Selection = std::function<int(const Pool&, Context&)>;

/// Any one of the best `share`.
Selection truncation(Rate share);

/// The best of `size` that are drawn at random.
Selection tournament(int size);

/// A lottery with one ticket each, and one more for each unit of lead over the worst. Tickets in
/// proportion to raw fitness would select almost at random where all differ by a few percent, and
/// fail below zero.
Selection roulette(Scale scale = Scale::steps);

/// Stochastic universal sampling (Baker, 1987): roulette's wheel with evenly spaced pointers, one
/// for each member. One spin fills a mating pool, in which each has as nearly its due share as
/// whole numbers allow.
Selection stochastic_universal(Scale scale = Scale::steps);

/// A lottery with one ticket for the worst, two for the next, and so on.
Selection linear_rank();

/// Fitness sharing (Goldberg and Richardson, 1987): a tournament in which each one's lead over the
/// worst, plus one unit, is divided among all that are nearer to it than `radius`.
Selection sharing(int size, double radius, Scale scale = Scale::steps);

}  // namespace evodoku::ga
