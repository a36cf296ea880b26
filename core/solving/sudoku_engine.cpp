#include "solving/sudoku_engine.hpp"

#include <cstdint>
#include <memory>

#include "solving/sudoku_space.hpp"

namespace evodoku {

std::unique_ptr<Engine> make_sudoku_engine(const Puzzle& puzzle, const Settings& settings,
                                           std::uint64_t seed, const Script& script) {
  return std::make_unique<EngineOf<SudokuSpace>>(
      std::make_shared<const SudokuSpace>(puzzle, settings, script), settings, seed);
}

}  // namespace evodoku
