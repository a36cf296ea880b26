#pragma once

#include <functional>

#include "base/rng.hpp"
#include "ga/birth.hpp"
#include "ga/ranking.hpp"

namespace evodoku::ga {

/// Chooses a parent, and returns its rank.
using Selection = std::function<int(const Ranking&, Birth&)>;

/// Any one of the best `share`.
Selection truncation(Rate share);

/// The best of `size` that are drawn at random.
Selection tournament(int size);

/// A lottery with one ticket each, and more for a lead over the worst. Tickets in proportion to raw
/// fitness would select almost at random where all differ by a few percent, and fail below zero.
Selection roulette();

/// A lottery with one ticket for the worst, two for the next, and so on.
Selection linear_rank();

}  // namespace evodoku::ga
