#pragma once

#include <cstdint>
#include <span>

#include "exact/solver.hpp"
#include "sudoku/misgiving.hpp"
#include "sudoku/sheet.hpp"
#include "vision/cells.hpp"

namespace evodoku::vision {

/// Second guesses stop at this effort in all, which is about a tenth of a second.
constexpr std::uint64_t kGuessingEffort = 5'000'000;

struct Transcript {
  Sheet sheet;
  Misgivings misgivings;
  /// Of its givens and rules.
  Solutions solutions = Solutions::none;

  /// What it took ExactSolver to count them.
  std::uint64_t effort = 0;

  bool is_sound() const { return solutions == Solutions::one; }
};

/// Fills a blank sheet with the likeliest digits.
Transcript transcribe(Sheet blank, std::span<const Opinion> opinions,
                      std::span<const float> players);

/// Checks that by the rules. It may prefer a second guess for an unsure cell, which then stays in
/// doubt. It never changes a clear digit.
Transcript proofread(Transcript first, std::span<const Opinion> opinions,
                     std::span<const float> players);

}  // namespace evodoku::vision
