#pragma once

#include <cstdint>
#include <memory>

#include "problem/engine.hpp"
#include "script/script.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

std::unique_ptr<Engine> make_sudoku_engine(const Puzzle& puzzle, const Settings& settings,
                                           std::uint64_t seed, const Script& script);

}  // namespace evodoku
