#pragma once

#include <cstdint>
#include <memory>

#include "problem/engine.hpp"
#include "problem/problem.hpp"

namespace evodoku {

/// The problem's own engine or, if the settings say so, the script's `evolve` in its place.
std::unique_ptr<Engine> make_engine(const Problem& problem, const Settings& settings,
                                    std::uint64_t seed, const Script& script);

}  // namespace evodoku
